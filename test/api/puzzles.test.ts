import pasted from "../fixtures/pasted.json";
import { refusalIn } from "../support/api";
import { times } from "../support/helpers";
import { sharedServer } from "../support/shared-server";

const { api } = sharedServer();

test.each(pasted)("pasted as $form", async ({ text, puzzles }) => {
  const reply = await api.attempt("readPuzzles", { text }, "expected puzzle { kind answer }");
  if (puzzles) expect(reply.data.readPuzzles.map(({ expected, puzzle }) => ({ ...puzzle, expected }))).toEqual(puzzles);
  else expect(refusalIn(reply).code).toBe("BAD_USER_INPUT");
});

test("a long text, which another thread reads, gives what a short one does", async () => {
  const refusedPuzzle = '["AB", "BA"], ["AB"]\n["AB", "BA"], ["A"]';
  const read = (text: string) =>
    api.attempt("readPuzzles", { text }, "line expected puzzle { source warnings { message } }");
  for (const text of [refusedPuzzle, ...pasted.map((sample) => sample.text)]) {
    expect(await read(text + " ".repeat(5_000))).toEqual(await read(text));
  }
});

test("one refused puzzle in a paste leaves the others read, and `text` takes only one", async () => {
  const text = '["AB", "BA"], ["AB"]\n["AB", "BA"], ["A"]';
  const reply = await api.attempt("readPuzzles", { text }, "puzzle { answer }");
  expect(reply.data.readPuzzles).toEqual([{ puzzle: null }, { puzzle: { answer: 2 } }]);
  expect(refusalIn(reply).path).toEqual(["readPuzzles", 0, "puzzle"]);
  expect((await api.refused("solve", { puzzle: { text } })).message).toMatch(/2 puzzles/);
});

test.each(["WAREHOUSE", "CLAW", "WALK"])("a generated %s follows its seed, and its source reads back", async (kind) => {
  const solve = (puzzle: object) => api.call("solve", { puzzle }, "kind source answer warnings { code }");
  const puzzle = await solve({ random: { kind, seed: 7, size: "LARGE" } });
  expect(puzzle).toMatchObject({ kind, warnings: [] });
  expect(await solve({ random: { kind, seed: 7, size: "LARGE" } })).toEqual(puzzle);
  expect(await solve({ text: puzzle.source })).toEqual(puzzle);
  expect(await solve({ random: { kind, size: "LARGE" } })).not.toEqual(
    await solve({ random: { kind, size: "LARGE" } }),
  );
});

describe("a plan", () => {
  const PLAN =
    "state { ... on WarehouseState { plan { requests optimal } } ... on ClawState { plan { moves pops optimal } } }";

  test.each(["warehouse-1", "warehouse-2"])("for %s is optimal, and empties it", async (example) => {
    const sessionId = await api.create({ example });
    const { plan } = (await api.read(sessionId, PLAN)).state;
    for (const request of plan.requests) await api.call("applyRequest", { sessionId, request });
    expect([plan.optimal, await api.read(sessionId, "state { finished }")]).toEqual([
      true,
      { state: { finished: true } },
    ]);
  });

  test.each([0, 3])("for the claw after %d moves is optimal, and pops what it says", async (count) => {
    const sessionId = await api.create();
    if (count > 0) await api.call("playScript", { sessionId, count });
    const { plan } = (await api.read(sessionId, PLAN)).state;
    for (const column of plan.moves) await api.call("pickMove", { sessionId, column });
    expect([plan.optimal, await api.read(sessionId, "state { score }")]).toEqual([
      true,
      { state: { score: plan.pops } },
    ]);
  });

  test.each([{ warehouse: { storage: ["A".repeat(51)] } }, { claw: { board: times(31, () => [1]) } }])(
    "is refused past the original sizes (%#)",
    async (puzzle) => {
      expect(await api.refused("session", { id: await api.create(puzzle) }, PLAN)).toMatchObject({
        code: "LIMIT_EXCEEDED",
      });
    },
  );

  const large = (seed: number) => api.create({ random: { kind: "WAREHOUSE", seed, size: "LARGE" } });

  test("is searched for once, however many ask", async () => {
    const id = await large(-1);
    const plans = await Promise.all(times(40, () => api.read(id, PLAN)));
    expect(plans).toEqual(times(40, () => plans[0]));
  });

  test("waits its turn when many are asked for, while moves go on", async () => {
    const ids = await Promise.all(times(6, large));
    let answered = 0;
    const plans = ids.map((id) => api.read(id, PLAN).finally(() => answered++));
    await api.call("applyRequest", { sessionId: ids[0], request: "A" });
    expect(answered).toBeLessThan(plans.length);
    await Promise.all(plans);
  });
});
