import { Api, EVENT } from "../support/api";
import { range, times } from "../support/helpers";
import { sharedServer } from "../support/shared-server";
import { transports } from "../support/transports";

const { server, api } = sharedServer();

test.each([
  ["warehouse-1", [15, 12, 11]],
  ["warehouse-2", [15, 14, 14, 14, 14, 4]],
  ["claw-1", [0, 0, 0, 2, 4, 4, 4, 4]],
])("the official example %s has its score after each move", async (example, scores) => {
  const sessionId = await api.create({ example });
  const { puzzle } = await api.read(
    sessionId,
    "puzzle { ... on WarehousePuzzle { requests } ... on ClawPuzzle { moves } }",
  );
  const seen = [];
  for (const move of puzzle.requests ?? puzzle.moves) {
    const [mutation, args] = puzzle.requests ? ["applyRequest", { request: move }] : ["pickMove", { column: move }];
    seen.push((await api.call(mutation, { sessionId, ...args }, "event { state { score } }")).event.state.score);
  }
  expect(seen).toEqual(scores);
});

test.each([17, 11, 9, 15, 10].map((answer, index) => [`walk-${index + 1}`, answer] as const))(
  "the official example %s takes %d single steps",
  async (example, answer) => {
    const sessionId = await api.create({ example });
    for (const score of range(1, answer)) {
      const { event } = await api.call("stepWalk", { sessionId }, "event { state { score finished } }");
      expect(event.state).toEqual({ score, finished: score === answer });
    }
  },
);

test("every example's script ends at its answer, with no warnings", async () => {
  const examples = await api.call("examples", {}, "id puzzle { answer warnings { code } }");
  expect(examples.map(({ puzzle }) => puzzle.answer)).toEqual([11, 4, 4, 17, 11, 9, 15, 10]);
  for (const { id, puzzle } of examples) {
    const sessionId = await api.create({ example: id });
    const { session } = await api.call("playScript", { sessionId }, "session { state { score scriptLeft } }");
    expect([session.state, puzzle.warnings]).toEqual([{ score: puzzle.answer, scriptLeft: 0 }, []]);
  }
});

describe.each(transports)("over %s", (_, connect) => {
  let caller: Api;
  beforeAll(() => (caller = new Api(connect(server.url))));

  async function eventAfter(puzzle: object, mutation: string, args: object) {
    return (await caller.call(mutation, { sessionId: await caller.create(puzzle), ...args }, `event { ${EVENT} }`))
      .event;
  }

  test("a request tells what it removed", async () => {
    const event = await eventAfter({ warehouse: { storage: ["AAA", "ABA", "AAA"] } }, "applyRequest", {
      request: " bb",
    });
    expect(event).toMatchObject({ version: 2, request: "BB", machine: "CRANE", removed: [{ row: 2, column: 2 }] });
    expect(event.state).toMatchObject({
      score: 8,
      rows: ["AAA", "A.A", "AAA"],
      sealed: [{ row: 2, column: 2 }],
      scriptLeft: 0,
    });
  });

  test("a list of places has just the fields that were selected, in their order and under their aliases", async () => {
    const sessionId = await caller.create({ warehouse: { storage: ["AAAA", "ABBA", "AAAA"] } });
    await caller.call("applyRequest", { sessionId, request: "BB" });
    const { data } = await caller.send(
      `query ($yes: Boolean!) { session(id: "${sessionId}") { state { ... on WarehouseState {
        sealed { row: column ...Typed }
        sealed { __proto__: row column @skip(if: $yes) ... on Cell { row: column } }
        bare: sealed { row @include(if: false) }
      } } } } fragment Typed on Cell { type: __typename }`,
      { yes: true },
    );
    const sealed = [2, 3].map((column) => `{"row":${column},"type":"Cell","__proto__":2}`);
    expect(JSON.stringify(data.session.state)).toBe(`{"sealed":[${sealed}],"bare":[{},{}]}`);
  });

  test("a pick tells which doll it took", async () => {
    const event = await eventAfter({ example: "claw-1" }, "pickMove", { column: 3 });
    expect(event).toMatchObject({ column: 3, doll: 1, row: 2, popped: false });
    expect(event.state).toMatchObject({ basket: [1], tops: [4, 2, 5, 4, 3], moveCount: 1, scriptLeft: 7 });
  });

  test("a walk is one event however far it goes", async () => {
    const event = await eventAfter({ example: "walk-3" }, "stepWalk", { steps: 50 });
    expect(event).toMatchObject({
      version: 2,
      steps: 9,
      state: { finished: true, position: { x: 4, y: 7 }, directions: [] },
    });
    expect(event.path.map(Object.values)).toEqual([[1, 1], [1, 7], [4, 7]]); // prettier-ignore
  });

  test.each([
    ["claw-1", "pickMove", { column: 6 }, "BAD_USER_INPUT", "1 to 5"],
    ["claw-1", "applyRequest", { request: "A" }, "WRONG_PUZZLE_KIND", "pickMove"],
    ["claw-1", "playScript", { count: 0 }, "BAD_USER_INPUT", "count"],
    ["claw-1", "undo", {}, "ILLEGAL_MOVE", "nothing to undo"],
    ["claw-1", "redo", {}, "ILLEGAL_MOVE", "nothing to redo"],
    ["claw-1", "pickMove", { column: 9, expectedVersion: 2 }, "VERSION_CONFLICT", "at version 1"],
    ["claw-1", "pickMove", { column: 1, sessionId: "no\0such" }, "NOT_FOUND", "no session"],
    ["claw-1", "play", { moves: [] }, "BAD_USER_INPUT", "moves is empty"],
    ["claw-1", "play", { moves: ["1", "6"] }, "BAD_USER_INPUT", 'Move 2 of the list, "6"'],
    ["claw-1", "play", { moves: ["6"], expectedVersion: 2 }, "VERSION_CONFLICT", "at version 1"],
    ["claw-1", "play", { moves: ["1"], sessionId: "none" }, "NOT_FOUND", "no session"],
    ["walk-3", "play", { moves: ["SHORTEST 9", "UP"] }, "ILLEGAL_MOVE", 'Move 2 of the list, "UP"'],
    ["warehouse-1", "applyRequest", { request: "AB" }, "BAD_USER_INPUT", '"AB"'],
    ["warehouse-1", "stepWalk", {}, "WRONG_PUZZLE_KIND", "applyRequest"],
    ["walk-3", "stepWalk", { direction: "UP", steps: 7 }, "ILLEGAL_MOVE", "leave the outline"],
    ["walk-3", "pickMove", { column: 1 }, "WRONG_PUZZLE_KIND", "stepWalk"],
  ])("on %s, %s %j is %s and stores nothing", async (example, mutation, args, code, words) => {
    const sessionId = await caller.create({ example });
    const refusal = await caller.refused(mutation, { sessionId, ...args });
    expect(refusal).toMatchObject({ code, path: [mutation], message: expect.stringContaining(words) });
    expect(await caller.events(sessionId)).toHaveLength(1);
  });

  test.each([
    [{}, "BAD_USER_INPUT"],
    [{ example: "claw-1", text: "[[1]], [1]" }, "BAD_USER_INPUT"],
    [{ example: null }, "BAD_USER_INPUT"],
    [{ claw: { board: [[1.5]] } }, "BAD_USER_INPUT"],
    [{ example: "claw-9" }, "NOT_FOUND"],
  ])("the puzzle %j is %s", async (puzzle, code) => {
    expect(await caller.refused("createSession", { puzzle })).toMatchObject({ code });
  });
});

test("lists played at once on one session are never interleaved, and one alone wins a version", async () => {
  const race = async (args: object) => {
    const sessionId = await api.create();
    const lists = times(20, (index) => times(3, () => `${1 + (index % 5)}`));
    const replies = await Promise.all(
      lists.map((moves) => api.attempt("play", { sessionId, moves, ...args }, "event { version }")),
    );
    return { lists, replies, ...(await api.read(sessionId, "state { playedMoves }")).state };
  };

  const { lists, replies, playedMoves } = await race({});
  const ends = replies.map(({ data }) => data.play.event.version - 1);
  expect(ends.toSorted((a, b) => a - b)).toEqual(times(20, (index) => 3 * index + 3));
  expect(ends.map((end) => playedMoves.slice(end - 3, end))).toEqual(lists);

  const contested = await race({ expectedVersion: 1 });
  const conflicts = contested.replies.flatMap(({ errors }) => errors ?? []).map(({ extensions }) => extensions);
  expect(conflicts).toEqual(times(19, () => ({ code: "VERSION_CONFLICT", currentVersion: 4 })));
  expect(contested.playedMoves).toHaveLength(3);
});

describe("50 clients moving on one session at once", () => {
  const race = async (args: object) => {
    const sessionId = await api.create();
    const replies = await Promise.all(
      times(50, () => api.attempt("pickMove", { sessionId, column: 1, ...args }, "event { version }")),
    );
    return { replies, log: await api.events(sessionId) };
  };

  test("are all applied, with versions that have no gap", async () => {
    const { replies, log } = await race({});
    expect(replies.map(({ data }) => data.pickMove.event.version).sort((a, b) => a - b)).toEqual(range(2, 51));
    expect(log.map(({ version }) => version)).toEqual(range(1, 51));
  });

  test("have exactly one winner when they expect the same version", async () => {
    const { replies, log } = await race({ expectedVersion: 1 });
    const conflicts = replies.flatMap(({ errors }) => errors ?? []).map(({ extensions }) => extensions);
    expect(conflicts).toEqual(times(49, () => ({ code: "VERSION_CONFLICT", currentVersion: 2 })));
    expect(log).toHaveLength(2);
  });
});
