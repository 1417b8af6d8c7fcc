import { getIntrospectionQuery } from "graphql";
import { Api, EVENT, refusalIn, STATE } from "../support/api";
import { eventually, times } from "../support/helpers";
import { aliases, square } from "../support/large";
import { sharedServer } from "../support/shared-server";
import { post, rawSocket, type Send, socketClient, transports } from "../support/transports";

const { server, api } = sharedServer();

const literal = (value: object) => JSON.stringify(value, null, 1).replace(/"(\w+)":/g, "$1:");
const doubling = (type: string, leaf: string) =>
  `${times(40, (n) => `fragment F${n} on ${type} { ...F${n + 1} ...F${n + 1} }`).join(" ")} fragment F40 on ${type} { ${leaf} }`;
const picks = (count: number) => times(count, () => "1");
const fromStart = (selection: string) => `solve(puzzle: { example: "claw-1" }) { start { ${selection} } }`;
const nested = (depth: number, moves: string, leaf: string) =>
  `${`after(moves: ${moves}) { ${leaf} `.repeat(depth)}${"}".repeat(depth)}`;

describe.each(transports)("over %s", (_, connect) => {
  let send: Send;
  beforeAll(() => (send = connect(server.url)));

  test("introspection passes", async () => {
    const everything = { specifiedByUrl: true, directiveIsRepeatable: true, inputValueDeprecation: true, oneOf: true };
    const { data } = await send(getIntrospectionQuery(everything));
    expect(data.__schema.types).toContainEqual(expect.objectContaining({ name: "PuzzleInput", isOneOf: true }));
  });

  test.each([
    { claw: { board: square(30), moves: times(1000, (index) => 1 + (index % 30)) } },
    {
      warehouse: { storage: times(50, () => "ABCDE".repeat(10)), requests: times(100, (index) => "ABCDE"[index % 5]) },
    },
  ])(
    "the largest original puzzle passes inline, and so does a page of its events with all their fields (%#)",
    async (puzzle) => {
      const { data } = await send(`mutation { createSession(puzzle: ${literal(puzzle)}) { session { id } } }`);
      const sessionId = data.createSession.session.id;
      const caller = new Api(send);
      const played = await caller.call(
        "playScript",
        { sessionId },
        "session { events { nodes { state { text } ... on RequestApplied { removed { row column } } } } }",
      );
      expect(played.session.events.nodes).toHaveLength(100);
      expect((await caller.read(sessionId, `events { nodes { ${EVENT} } }`)).events.nodes).toHaveLength(100);
    },
  );

  test("the largest board passes inline, and can be played with its whole state in the reply", async () => {
    const { data } = await send(
      `mutation { createSession(puzzle: ${literal({ claw: { board: square(200) } })}) { session { id } } }`,
    );
    const selection = `event { ${EVENT} } session { document state { ${STATE} } }`;
    const { event } = await new Api(send).call(
      "pickMove",
      { sessionId: data.createSession.session.id, column: 1 },
      selection,
    );
    expect(event.state.board).toHaveLength(200);
  });

  test.each<[string, string, object?]>([
    [
      "bytes in the request. The limit is 4,194,304",
      "query ($t: String!) { readPuzzles(text: $t) { expected } }",
      { t: " ".repeat(4 << 20) },
    ],
    ["tokens", `{ solve(puzzle: { claw: { board: [[${"1 ".repeat(60_000)}]] } }) { answer } }`],
    ["lines", `${"#\n".repeat(100_000)}{ __typename }`],
    ["nested brackets", `{ solve(puzzle: ${"[".repeat(20_000)}) }`],
    ["levels", `{ __schema { types { ${"ofType { ".repeat(20)} name ${"}".repeat(20)} } } }`],
    ["aliases", `{ ${aliases(101, "__typename")} }`],
    ["aliases", `{ ${aliases(10, "examples { ...F }")} } fragment F on Example { ${aliases(10, "id")} }`],
    ["characters in an alias", `{ ${"a".repeat(65)}: __typename }`],
    ["selections", `{ ...F0 } ${doubling("Query", "__typename")}`],
    [
      "selections",
      `{ __typename } fragment Unused on Query { __schema { ...F0 } } ${doubling("__Schema", "description")}`,
    ],
    ["repeated fields", `{ ${"__typename ".repeat(4000)} }`],
    ["repeated fields", `{ ${`solve(puzzle: { claw: { board: [[${"1 ".repeat(500)}]] } }) { answer }`.repeat(50)} }`],
    ["operations", times(51, (n) => `query Q${n} { __typename }`).join(" ")],
    [
      "values in the variables",
      "query ($p: PuzzleInput!) { solve(puzzle: $p) { answer } }",
      { p: { claw: { board: square(1000) } } },
    ],
    ["values in the variables", "{ __typename }", { unused: times(100_000, () => []) }],
    [
      "costs too much",
      "{ sessions(first: 100) { nodes { events(first: 1000) { nodes { version createdAt state { score } } } } } }",
    ],
    ["costs too much", "{ sessions { nodes { state { ... on ClawState { plan { pops } } } } } }"],
    ["costs too much", "{ sessions { nodes { state { plannedMoves } } } }"],
    ["costs too much", `query ($m: [String!]!) { ${fromStart(nested(17, "$m", "score"))} }`, { m: picks(10_000) }],
    ["costs too much", `{ sessions { nodes { events { nodes { state { ${nested(3, "[]", "score")} } } } } } }`],
    [
      "costs too much",
      `{ ${fromStart(aliases(50, "after(moves: []) { ...F }"))} }
        fragment F on PuzzleState { after(moves: ${JSON.stringify(picks(20_000))}) { score } }`,
    ],
  ])("past the limit on %s, nothing runs (%#)", async (words, query, variables = undefined) => {
    const reply = await send(query, variables);
    const { code, message } = refusalIn(reply);
    expect([code, message.replace(/: [\d,]+\./, "."), reply.data]).toEqual([
      "LIMIT_EXCEEDED",
      expect.stringContaining(words),
      undefined,
    ]);
  });

  test("an input with thousands of unknown fields is bad input", async () => {
    const claw = Object.fromEntries(times(2_000, (n) => [`field${n}`, 0]));
    expect(await new Api(send).refused("solve", { puzzle: { claw } })).toMatchObject({
      code: "BAD_USER_INPUT",
      message: expect.stringContaining("far more fields"),
    });
  });

  test("variables with just as many values as the limit pass", async () => {
    expect(await send("{ __typename }", { unused: times(99_999, () => []) })).toEqual({
      data: { __typename: "Query" },
    });
  });

  test("a huge bad value makes a short message", async () => {
    const { message } = await new Api(send).refused("solve", { puzzle: { claw: { board: "x".repeat(1 << 20) } } });
    expect(message).toMatch(/^Variable.{0,1100}$/s);
  });
});

test.each([
  [{ claw: { board: square(30), moves: times(1000, (index) => 1 + (index % 30)) } }, 30],
  [{ random: { kind: "WAREHOUSE", size: "LARGE", seed: 1 } }, 52],
])(
  "one query looks at every legal move of the largest original puzzle, with all fields (%#)",
  async (puzzle, count) => {
    const sessionId = await api.create(puzzle);
    const { legalMoves } = (await api.read(sessionId, "state { legalMoves }")).state;
    const tries = legalMoves.map(
      (move, index) => `m${index}: after(moves: "${move}") { ${STATE} legalMoves playedMoves }`,
    );
    const { state } = await api.read(sessionId, `state { ${tries.join(" ")} }`);
    expect(legalMoves).toHaveLength(count);
    expect(Object.values(state)).toMatchObject(legalMoves.map((move) => ({ playedMoves: [move] })));
  },
);

test("a large socket message fails alone, wherever its id stands", async () => {
  const { socket, messages } = await rawSocket(server.url);
  const query = "{ __typename }";
  const payloads = [{ query, variables: { id: "x", lists: times(1e6, () => []) } }, { query: picks(9_000) }, { query }];
  for (const [id, payload] of payloads.entries())
    socket.send(JSON.stringify({ payload, type: "subscribe", id: `${id}` }));
  await eventually(() =>
    expect(messages.toSorted((a, b) => a.id - b.id)).toMatchObject([
      { id: "0", payload: [{ extensions: { code: "LIMIT_EXCEEDED" } }] },
      { id: "1", payload: [{ extensions: { code: "BAD_REQUEST" } }] },
      { id: "2", payload: { data: { __typename: "Query" } } },
      { id: "2", type: "complete" },
    ]),
  );
});

test("a request's extensions may hold any number of values", async () => {
  const query = "query ($p: PuzzleInput!) { solve(puzzle: $p) { answer } }";
  const payload = { extensions: { lists: times(200_000, () => []) }, query, variables: { p: { example: "claw-1" } } };
  const answer = { data: { solve: { answer: 4 } } };
  expect(await (await post(server.url, payload)).json()).toEqual(answer);
  expect((await socketClient(server.url).iterate(payload).next()).value).toEqual(answer);
});

test.each([102_000, 9_000])(
  "a key that is written with escapes keeps its variables beside %d other values",
  async (count) => {
    const sessionId = await api.create();
    const query = `mutation ($v: Int) { pickMove(sessionId: "${sessionId}", column: 1, expectedVersion: $v) { __typename } }`;
    const payload = `{"query":${JSON.stringify(query)},"\\u0076ariables":{"v":7},"extensions":{"n":[${picks(count)}]}}`;
    const { socket, messages } = await rawSocket(server.url);
    socket.send(`{"\\u0069d":"1","type":"subscribe","p\\u0061yload":${payload}}`);
    await eventually(() => expect(messages).toHaveLength(2));
    for (const reply of [messages[0].payload, await (await post(server.url, payload)).json()]) {
      expect(refusalIn(reply).code).toBe("VERSION_CONFLICT");
    }
  },
);

test("after nests as deep as a query may go, with a fragment at every level", async () => {
  const { data } = await api.send(`{ ${fromStart(nested(17, '"1"', "... on ClawState { moveCount }"))} }`);
  expect(JSON.stringify(data)).toContain('{"moveCount":17}');
});

// The replies of the largest session are tried in large-replies.slow.test.ts.
test("a reply that the session makes too large is refused, and a mutation with it stores nothing", async () => {
  const sessionId = await api.create({ claw: { board: square(200) } });
  const boards = `state { ... on ClawState { ${aliases(60, "board")} } }`;
  const refusal = { code: "LIMIT_EXCEEDED" };
  expect(await api.refused("session", { id: sessionId }, boards)).toMatchObject(refusal);
  expect(await api.refused("pickMove", { sessionId, column: 1 }, `session { ${boards} }`)).toMatchObject(refusal);
  expect(await api.read(sessionId, "version")).toEqual({ version: 1 });
});

test("a list may fill a session's log, and no list is longer than a log", async () => {
  const sessionId = await api.create();
  const look = (m: string[]) =>
    api.send(`query ($m: [String!]!) { ${fromStart("after(moves: $m) { moveCount }")} }`, { m });
  expect((await look(picks(20_000))).data.solve.start.after).toEqual({ moveCount: 20_000 });
  for (const reply of [await look(picks(20_001)), await api.attempt("play", { sessionId, moves: picks(20_001) })])
    expect(refusalIn(reply).message).toBe("Too many moves in the list: 20,001. The limit is 20,000.");

  expect((await api.refused("play", { sessionId, moves: picks(20_000) })).message).toMatch(
    /events in the session.*forkSession with an earlier `version`/,
  );
  const { event } = await api.call("play", { sessionId, moves: picks(19_999) }, "event { state { playedMoves } }");
  expect(event.state.playedMoves).toEqual(picks(19_999));
});

test("the lists of one operation share its budget", async () => {
  const query = `mutation ($m: [String!]!) { ${aliases(9, 'play(sessionId: "", moves: $m) { __typename }')} }`;
  const { errors } = await api.send(query, { m: picks(20_000) });
  expect(errors.map(({ extensions }) => extensions.code)).toEqual([...times(8, () => "NOT_FOUND"), "LIMIT_EXCEEDED"]);
});

test("the length of a move's text is paid for", async () => {
  const query = `query ($m: [String!]!) { ${fromStart(aliases(20, "after(moves: $m) { score }"))} }`;
  const { errors } = await api.send(query, { m: [`${" ".repeat(1 << 20)}1`] });
  expect(errors[0].extensions.code).toBe("LIMIT_EXCEEDED");
});

test.each([
  "state { ... on WalkState { plannedMoves } }",
  "... on CharacterWalked { state { after(moves: []) { plannedMoves } } }",
])("a walk's plannedMoves costs no search where a fragment tells the puzzle (%#)", async (selection) => {
  const sessionId = await api.create({ example: "walk-1" });
  await api.call("play", { sessionId, moves: times(16, () => "SHORTEST") });
  const { events } = await api.read(sessionId, `events { nodes { ${selection} } }`);
  expect(JSON.stringify(events.nodes.at(-1))).toContain('"plannedMoves":["RIGHT"]');
});

test.each(["@include(if: $wanted)", "@skip(if: true)"])("a plan left out by %s costs nothing", async (directive) => {
  const query = `query ($wanted: Boolean!) { sessions { totalCount @skip(if: $wanted) nodes { state { score ... on ClawState { plan ${directive} { pops } } } } } }`;
  expect(await Api.of(server, await api.newToken()).send(query, { wanted: false })).toEqual({
    data: { sessions: { totalCount: 0, nodes: [] } },
  });
});
