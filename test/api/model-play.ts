import fc from "fast-check";
import type { Descriptor } from "../../src/puzzles/puzzle";
import { PuzzleSize, Random } from "../../src/puzzles/random";
import { resumingWatch } from "../support/resuming-watch";
import { Api, EVENT as EVENT_FIELDS } from "../support/api";
import { eventually } from "../support/helpers";
import type { Server } from "../support/server";
import type { Json } from "../support/transports";
import { expectedState, type Model, modelPuzzles } from "./model";

const ACTIONS = { move: 8, list: 2, undo: 3, redo: 3, rename: 1, fork: 1, import: 1 };
const EVENT = `${EVENT_FIELDS} state { playedMoves }`;
const CHANGE = `event { ${EVENT} } session { id title version canUndo canRedo }`;

const actions = fc.record({
  action: fc.oneof(...Object.entries(ACTIONS).map(([name, weight]) => ({ arbitrary: fc.constant(name), weight }))),
  which: fc.nat(),
  choice: fc.nat(),
});

/** Plays, undoes, forks and imports at random, kills the server now and then, and compares it with the model. */
export async function playAgainstModel(server: Server, descriptor: Descriptor, steps: number, restartEvery = Infinity) {
  const input = descriptor.generate(new Random(3), { size: PuzzleSize.SMALL, scripted: false });
  const puzzle = modelPuzzles[descriptor.kind](input);
  const api = Api.of(server);
  const sessions: (Model & { id: string; told: Map<number, Json>; watch: { events: Json[] } })[] = [];

  function adopt(model: Model, { event, session }: Json) {
    const watch = resumingWatch(() => server.url, session.id, EVENT);
    sessions.push({ ...model, id: session.id, told: new Map(), watch });
    record(sessions.at(-1), { event, session });
  }

  function record(model: (typeof sessions)[0], { event, session }: Json) {
    const { done, undone } = model.versions.at(-1);
    const expected = {
      title: model.title,
      version: model.versions.length,
      canUndo: done.length > 0,
      canRedo: undone.length > 0,
    };
    expect(session).toMatchObject(expected);
    model.told.set(event.version, event);
  }

  const start = { done: [], undone: [] };
  adopt(
    { title: null, versions: [start] },
    await api.call("createSession", { puzzle: { [descriptor.kind.toLowerCase()]: input } }, CHANGE),
  );

  for (const [step, { action, which, choice }] of fc.sample(fc.noBias(actions), steps).entries()) {
    if (step % restartEvery === restartEvery - 1) server = await server.restart();
    // Half of all play goes to the first session, so that one history gets long.
    const model = sessions[which % 2 ? 0 : (which >> 1) % sessions.length];
    const { id: sessionId, title, versions } = model;
    const { done, undone } = versions.at(-1);
    const count = 1 + (choice % 4);
    const play = async (mutation: string, args: object, next?: Model["versions"][0], ...later: Model["versions"]) => {
      if (!next)
        return expect(await api.refused(mutation, { sessionId, ...args })).toMatchObject({ code: "ILLEGAL_MOVE" });
      versions.push(next, ...later);
      record(model, await api.call(mutation, { sessionId, ...args }, CHANGE));
    };

    if (action === "move") {
      const move = puzzle.move(choice);
      await play(descriptor.mutation, move, puzzle.play([...done, move]) && { done: [...done, move], undone: [] });
    } else if (action === "list") {
      const moves = [puzzle.move(choice), puzzle.move(choice >> 8)];
      const [first, second] = [1, 2].map((length) => ({ done: [...done, ...moves.slice(0, length)], undone: [] }));
      await play("play", { moves: moves.map(puzzle.write) }, puzzle.play(second.done) && first, second);
    } else if (action === "undo") {
      await play(
        "undo",
        { count },
        done.length > 0 && { done: done.slice(0, -count), undone: [...done.slice(-count), ...undone] },
      );
    } else if (action === "redo") {
      await play(
        "redo",
        { count },
        undone.length > 0 && { done: [...done, ...undone.slice(0, count)], undone: undone.slice(count) },
      );
    } else if (action === "rename") {
      model.title = (await api.call("renameSession", { sessionId, title: `Step ${step}` })) && `Step ${step}`;
    } else if (action === "fork") {
      const version = 1 + (choice % versions.length);
      const moves = versions[version - 1].done;
      const forked = [start, ...moves.map((_, index) => ({ done: moves.slice(0, index + 1), undone: [] }))];
      adopt({ title, versions: forked }, await api.call("forkSession", { sessionId, version }, CHANGE));
    } else {
      adopt(
        { title, versions: [...versions] },
        await api.call("importSession", await api.read(sessionId, "document"), CHANGE),
      );
    }
  }

  for (const { id, title, versions, told, watch } of sessions) {
    const log = await api.events(id, EVENT);
    expect(log.map(({ state }) => state)).toMatchObject(versions.map(({ done }) => expectedState(puzzle, done)));
    for (const [version, event] of told) expect(log[version - 1]).toEqual(event);
    await eventually(() => expect(watch.events).toEqual(log));
    const middle = log[log.length >> 1];
    expect(await api.read(id, `title state(version: ${middle.version}) { text }`)).toEqual({
      title,
      state: { text: middle.state.text },
    });
  }
}
