import { Api } from "../support/api";
import { times } from "../support/helpers";
import { aliases, square } from "../support/large";
import { sharedServer } from "../support/shared-server";
import { type Send, transports } from "../support/transports";

const { server, api } = sharedServer();

let largest: string;
beforeAll(async () => {
  largest = await api.create({ claw: { board: square(200), moves: times(10_000, (index) => 1 + (index % 200)) } });
  await api.call("playScript", { sessionId: largest });
});

describe.each(transports)("over %s", (_, connect) => {
  let send: Send;
  beforeAll(() => (send = connect(server.url)));

  test.each([
    "events(first: 1000) { nodes { state { text } } }",
    "events { nodes { state { ... on ClawState { board } } } }",
    aliases(50, "document"),
    "events(first: 1000, afterVersion: 9000) { nodes { state { playedMoves } } }",
    aliases(90, "state(version: 5000) { ... on ClawState { board } }"),
  ])(
    "a reply that a large session makes too large is refused, and a mutation with it stores nothing (%#)",
    async (selection) => {
      const caller = new Api(send);
      const read = await caller.attempt("session", { id: largest }, selection);
      expect([read.errors[0].extensions.code, read.data]).toEqual(["LIMIT_EXCEEDED", { session: null }]);

      const refusal = await caller.refused("undo", { sessionId: largest }, `session { ${selection} }`);
      expect(refusal).toMatchObject({ code: "LIMIT_EXCEEDED", path: ["undo"] });
      expect(await caller.read(largest, "version")).toEqual({ version: 10_001 });
    },
  );
});

test("looking ahead on a large board is refused once it has used up the budget", async () => {
  const selection = `state { ${aliases(90, 'after(moves: ["1"]) { ... on ClawState { board } }')} }`;
  const { errors } = await api.attempt("session", { id: largest }, selection);
  expect(new Set(errors.map(({ extensions }) => extensions.code))).toEqual(new Set(["LIMIT_EXCEEDED"]));
});

test.each([
  `state { ${aliases(90, 'after(moves: ["1"]) { ... on ClawState { board } }')} }`,
  `state { ${aliases(60, "playedMoves")} }`,
])("play stores nothing when its reply would be too large (%#)", async (selection) => {
  const refusal = await api.refused("play", { sessionId: largest, moves: ["1"] }, `session { ${selection} }`);
  expect(refusal).toMatchObject({ code: "LIMIT_EXCEEDED", path: ["play"] });
  expect(await api.read(largest, "version")).toEqual({ version: 10_001 });
});

test("a list that outruns its budget part of the way through leaves the server running", async () => {
  const player = Api.of(server, await api.newToken());
  for (let count = 0; count < 14; count++) await player.call("forkSession", { sessionId: largest });
  const { errors } = await player.attempt(
    "sessions",
    {},
    `edges { node { ${aliases(3, "document")} } } nodes { document }`,
  );
  expect(errors[0].extensions.code).toBe("LIMIT_EXCEEDED");
  expect((await player.call("sessions", {}, "nodes { title }")).nodes).toHaveLength(14);
});
