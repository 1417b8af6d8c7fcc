import { randomUUID } from "node:crypto";
import type { Change } from "../../src";
import { createPuzzle } from "../../src/puzzles/rules";
import { Api } from "../support/api";
import { type App, captureLog, embed, httpWith, userOf, withHeaders } from "../support/embedded";
import { eventually } from "../support/helpers";

const log = captureLog();
const ann = { cookie: "user=ann" };
const onChange = jest.fn<unknown, [Change]>();
const heard = () => onChange.mock.calls.map(([change]) => change);
const plain = (value: unknown) => JSON.parse(JSON.stringify(value));

let app: App;
beforeAll(async () => {
  app = await embed({
    onChange,
    guests: true,
    signUp: true,
    authenticateRequest: userOf,
    authenticate: () => ({ id: 7 }),
  });
});
beforeEach(() => onChange.mockReset());

describe.each(withHeaders)("over %s", (_, connect) => {
  test("it hears of each change to a log, and of nothing else", async () => {
    const api = connect(app, ann);
    const sessionId = await api.create({ example: "walk-1" });
    await api.call("stepWalk", { sessionId });
    await api.call("undo", { sessionId });
    await api.call("redo", { sessionId });
    await api.refused("redo", { sessionId });
    await api.call("renameSession", { sessionId, title: "Mine" });
    const { session: fork } = await api.call("forkSession", { sessionId }, "session { id version }");
    await api.call("deleteSession", { sessionId });

    const by = { userId: "ann", playerId: (await api.call("viewer", {}, "id")).id };
    expect(heard()).toMatchObject([
      ...["createSession", "stepWalk", "undo", "redo"].map((mutation, index) => ({
        mutation,
        sessionId,
        version: index + 1,
        ...by,
      })),
      { mutation: "forkSession", sessionId: fork.id, version: fork.version, ...by },
    ]);
  });

  test("when it throws, the caller is told to repeat, and the repeat calls it again with that change", async () => {
    const api = connect(app, ann);
    const sessionId = await api.create();
    const move = { sessionId, column: 1, idempotencyKey: randomUUID() };
    onChange.mockRejectedValueOnce(new Error("The badges are down"));
    expect(await api.refused("pickMove", move)).toMatchObject({
      code: "UNAVAILABLE",
      message: expect.not.stringContaining("badges"),
    });
    expect(log.text).toContain("The badges are down");

    await api.call("pickMove", { sessionId, column: 2 });
    await api.call("pickMove", move);
    expect(heard().map(({ version, state }) => [version, state.playedMoves])).toEqual([
      [1, []],
      [2, ["1"]],
      [3, ["1", "2"]],
      [2, ["1"]],
    ]);
  });

  test("the answer waits for it, with the change already stored, and another session's does not", async () => {
    const api = connect(app, ann);
    const [slow, other] = [await api.create(), await api.create()];
    let finish: () => void;
    onChange.mockImplementationOnce(() => new Promise<void>((resolve) => (finish = resolve)));
    const answered = jest.fn();
    const waiting = api.call("pickMove", { sessionId: slow, column: 1 }).then(answered);
    await eventually(() => expect(finish).toBeDefined());

    await api.call("pickMove", { sessionId: other, column: 1 });
    expect(await api.read(slow, "version")).toEqual({ version: 2 });
    expect(answered).not.toHaveBeenCalled();
    finish();
    await waiting;
  });
});

test.each(["warehouse-1", "claw-1", "walk-1"])("the puzzle and state of %s are the library's", async (example) => {
  const api = httpWith(app, ann);
  const sessionId = await api.create({ example });
  await api.call("playScript", { sessionId, count: 3 });
  await api.call("undo", { sessionId });

  const puzzle = createPuzzle({ example });
  const [created, played, undone] = heard();
  const moves = played.state.playedMoves;
  expect(plain([created.puzzle, created.state, played.state, undone.state])).toEqual(
    plain([puzzle, puzzle.start, puzzle.start.after(moves), puzzle.start.after(moves.slice(0, 2))]),
  );
  expect(undone.state.after(moves.slice(2)).text).toBe(played.state.text);
});

test("userId is as the app gave it, and null for a guest and for the server's own player", async () => {
  const token = await Api.of(app).newToken();
  for (const used of ["the app's", token, undefined]) await Api.of(app, used).create();
  expect(heard()).toMatchObject([
    { userId: 7, playerId: expect.any(String) },
    { userId: null, playerId: expect.any(String) },
    { userId: null, playerId: null },
  ]);
});

test("a hook that never finishes is given up, and a creation's repeat calls it again", async () => {
  const api = httpWith(app, ann);
  const creation = { puzzle: { example: "claw-1" }, idempotencyKey: randomUUID() };
  onChange.mockReturnValueOnce(new Promise(() => {}));
  expect(await api.refused("createSession", creation)).toMatchObject({ code: "UNAVAILABLE" });
  expect(log.text).toContain("onChange did not finish within 3 seconds");
  const { session } = await api.call("createSession", creation, "session { id }");
  expect(heard().map(({ sessionId }) => sessionId)).toEqual([session.id, session.id]);
});
