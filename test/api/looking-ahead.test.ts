import { refusalIn, watch } from "../support/api";
import { dump } from "../support/database";
import { eventually, range } from "../support/helpers";
import { sharedServer } from "../support/shared-server";

const { server, api } = sharedServer();

const tryMoves = (example: string, moves: string[], fields = "playedMoves") =>
  api.send(
    `query ($example: ID!, $moves: [String!]!) {
      solve(puzzle: { example: $example }) { start { moveCount after(moves: $moves) { ${fields} } } } }`,
    { example, moves },
  );

describe("a move as text", () => {
  test.each([
    ["warehouse-1", [" a", "bB\n", "\u00a0C"], ["A", "BB", "C"]],
    ["claw-1", [" 3 ", "01"], ["3", "1"]],
    ["walk-3", ["Up 1", "up  2", "shortest", " SHORTEST\t99 "], ["UP", "UP 2", "SHORTEST", "SHORTEST 5"]],
  ])("on %s is read as people type it, and written one way", async (example, typed, playedMoves) => {
    expect((await tryMoves(example, typed)).data.solve.start.after).toEqual({ playedMoves });
  });

  test.each([
    ["warehouse-1", ["", "AB", "AAA", "A A", "A,B", "ß", "ı", "1"], "same letter twice"],
    ["claw-1", ["", "A", "1.5", "-1", "1e0", "0x1", "1 2", "1,2"], "number of a column"],
    ["claw-1", ["0", "6"], "columns are 1 to 5"],
    ["walk-3", ["", "3", "NORTH", "UP -1", "UP 1.5", "UP 1 2", "UP RIGHT", "ſhortest"], "UP, DOWN, LEFT, RIGHT or"],
    ["walk-3", ["UP 0", "SHORTEST 0"], "1 or more"],
    ["walk-3", ["UP 2147483648"], "Move 1"],
  ])("on %s is refused when it is any of %j", async (example, moves, words) => {
    for (const move of moves) {
      const reply = await tryMoves(example, [move]);
      const { code, message, path } = refusalIn(reply);
      expect([code, path]).toEqual(["BAD_USER_INPUT", ["solve", "start", "after"]]);
      expect(message).toContain(`Move 1 of the list, ${JSON.stringify(move)}`);
      expect(message).toContain(words);
      expect(reply.data.solve.start).toEqual({ moveCount: 0, after: null });
    }
  });
});

test("after takes an empty list, nests, and leaves the state that it starts from as it was", async () => {
  const fields = `same: after(moves: []) { playedMoves } deeper: after(moves: ["5", "3"]) { playedMoves }
    ... on ClawState { basket }`;
  expect((await tryMoves("claw-1", ["1"], fields)).data.solve.start.after).toEqual({
    same: { playedMoves: ["1"] },
    deeper: { playedMoves: ["1", "5", "3"] },
    basket: [4],
  });
});

test("playedMoves follows undo and redo, at any version, and after drops nothing that could be redone", async () => {
  const sessionId = await api.create();
  await api.call("play", { sessionId, moves: ["1", "2", "3"] });
  await api.call("undo", { sessionId, count: 2 });
  const fields = 'state { playedMoves after(moves: "5") { playedMoves } } old: state(version: 3) { playedMoves }';
  expect(await api.read(sessionId, fields)).toEqual({
    state: { playedMoves: ["1"], after: { playedMoves: ["1", "5"] } },
    old: { playedMoves: ["1", "2"] },
  });
  const { event } = await api.call("redo", { sessionId }, "event { state { playedMoves } }");
  expect(event.state.playedMoves).toEqual(["1", "2"]);
});

test("a subscriber gets each move of a list as an event of its own", async () => {
  const sessionId = await api.create();
  const seen = watch(server.url, sessionId, { afterVersion: 1, selection: "event { state { playedMoves } }" });
  await api.call("play", { sessionId, moves: ["1", "2"] });
  await eventually(() => expect(seen.changes.map(({ event }) => event.state.playedMoves)).toEqual([["1"], ["1", "2"]]));
});

test.each([
  ["warehouse-1", "... on WarehouseState { plan { moves: requests } }", { finished: true, score: 0 }],
  ["claw-1", "... on ClawState { plan { moves } }", { score: 12 }],
  ["walk-1", "", { finished: true, score: 17 }],
])("%s is played to the end by plannedMoves, and nothing is stored", async (example, plan, end) => {
  const before = await dump(server.database);
  const { start } = await api.call("solve", { puzzle: { example } }, `start { plannedMoves ${plan} }`);
  if (plan) expect(start.plannedMoves).toEqual(start.plan.moves.map(String));
  const { data } = await tryMoves(example, start.plannedMoves, "finished score plannedMoves");
  expect(data.solve.start.after).toMatchObject({ ...end, plannedMoves: [] });
  expect(await dump(server.database)).toEqual(before);
});

test("plannedMoves is null, with an error, for a board that is too large to plan for", async () => {
  const puzzle = { claw: { board: [range(1, 31)] } };
  const reply = await api.attempt("solve", { puzzle }, "start { score plannedMoves }");
  expect([refusalIn(reply).code, reply.data.solve.start]).toEqual(["LIMIT_EXCEEDED", { score: 0, plannedMoves: null }]);
});

test("each puzzle's rules tell how its moves are written", async () => {
  for (const { puzzle } of await api.call("examples", {}, "puzzle { kind rules }"))
    expect(puzzle.rules).toContain({ WAREHOUSE: '"AA"', CLAW: '"3"', WALK: '"UP 3"' }[puzzle.kind]);
});

describe("a log of four events", () => {
  let id: string;
  beforeAll(async () => api.call("play", { sessionId: (id = await api.create()), moves: ["4", "5", "1"] }));

  test("gives one event by its version, and null for one that is yet to come", async () => {
    const fields =
      "third: event(version: 3) { version ... on DollPicked { column } } fifth: event(version: 5) { version }";
    expect(await api.read(id, fields)).toEqual({ third: { version: 3, column: 5 }, fifth: null });
  });

  test.each([
    [0, [1, 2], true],
    [2, [3, 4], false],
    [4, [], false],
  ])("gives the page after version %d", async (version, versions, hasNextPage) => {
    const page = `events(first: 2, afterVersion: ${version}) { nodes { version } pageInfo { hasNextPage } }`;
    const nodes = versions.map((version) => ({ version }));
    expect((await api.read(id, page)).events).toEqual({ nodes, pageInfo: { hasNextPage } });
  });

  test.each([
    ["event(version: 0) { version }", "version is 0"],
    ["events(afterVersion: 5) { totalCount }", "afterVersion is 5"],
    ["events(afterVersion: -1) { totalCount }", "afterVersion is -1"],
    ['events(afterVersion: 1, after: "") { totalCount }', "leave one of them out"],
  ])("refuses %s", async (selection, words) => {
    const refusal = await api.refused("session", { id }, selection);
    expect(refusal).toMatchObject({ code: "BAD_USER_INPUT", message: expect.stringContaining(words) });
  });
});
