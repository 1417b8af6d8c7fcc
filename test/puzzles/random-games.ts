import { isDeepStrictEqual } from "node:util";
import { catalog } from "../../src/puzzles/catalog";
import { inputName } from "../../src/puzzles/puzzle-from";
import { PuzzleSize, Random } from "../../src/puzzles/random";
import { expectedState, modelPuzzles } from "../api/model";
import { refusalIn, STATE } from "../support/api";
import { sql } from "../support/database";
import { times } from "../support/helpers";
import { sharedServer } from "../support/shared-server";
import type { Json } from "../support/transports";

const { server, api } = sharedServer();
const FIELDS = `fragment Fields on PuzzleState { ${STATE} legalMoves playedMoves }`;
const MOST_TURNS = 25;

/** The same move as a careless person would type it. */
const carelessly = (move: string) => ` ${move.toLowerCase()}\t`;
const after = (moves: string[]) => `after(moves: ${JSON.stringify(moves)}) { ...Fields }`;

function storedEvents(sessionId: string) {
  const session = `SELECT "key" FROM sessions WHERE id = '${sessionId}'`;
  return sql(server.database, `SELECT version, type, payload FROM events WHERE session_key = (${session}) ORDER BY 1`);
}

/** Plays every puzzle through the API, beside its slow solver. Game 0 has no script. */
export function playRandomGames(seeds: number[]) {
  const games = Object.values(catalog).flatMap((descriptor) => seeds.map((seed) => ({ descriptor, seed })));
  describe.each(games)("in random game $seed of $descriptor.kind,", ({ descriptor, seed }) => {
    const random = new Random(seed);
    const input = descriptor.generate(random, { size: PuzzleSize.SMALL, scripted: seed !== 0 });
    const puzzle = { [inputName(descriptor.kind)]: input };
    const model = modelPuzzles[descriptor.kind](input);

    // Each turn is a list of up to three moves, which may be illegal. `done` is what was played before it.
    const turns: { done: Json[]; moves: Json[]; expected: Json }[] = [];
    let game: Json[] = [];
    while (turns.length < MOST_TURNS && !turns.at(-2)?.expected?.finished) {
      const moves = times(random.between(1, 3), () => model.move(random.between(0, 1e6)));
      const expected = expectedState(model, [...game, ...moves]);
      turns.push({ done: game, moves, expected });
      if (expected) game = [...game, ...moves];
    }

    test("after equals play, and playedMoves leads from the start to the same state", async () => {
      const sessionId = await api.create(puzzle);
      const read = (fields: string) => api.send(`{ session(id: "${sessionId}") { ${fields} } } ${FIELDS}`);
      for (const { done, moves, expected } of turns) {
        const written = moves.map(model.write).map(carelessly);
        const foreseen = await read(`version state { ${after(written)} }`);
        const played = await api.send(
          `mutation ($moves: [String!]!) { play(sessionId: "${sessionId}", moves: $moves) { event { state { ...Fields } } } } ${FIELDS}`,
          { moves: written },
        );
        expect(foreseen.data.session.version).toBe(1 + done.length);
        if (!expected) {
          const number = 1 + moves.findIndex((_, index) => !model.play([...done, ...moves.slice(0, index + 1)]));
          const refusal = refusalIn(played);
          expect(refusal).toMatchObject({
            code: "ILLEGAL_MOVE",
            message: expect.stringContaining(`Move ${number} of`),
          });
          expect(refusalIn(foreseen)).toEqual({ ...refusal, path: ["session", "state", "after"] });
          continue;
        }
        const { state } = played.data.play.event;
        expect(state).toMatchObject(expected);
        expect(foreseen.data.session.state.after).toEqual(state);
        const replayed = await read(`puzzle { start { ${after(state.playedMoves)} } }`);
        expect(replayed.data.session.puzzle.start.after).toEqual(state);
      }
    });

    test("each legal move changes the state, and no other single move does", async () => {
      const tries = model.singleMoves.map((move, index) => `m${index}: ${after([model.write(move)])}`);
      const query = `query ($puzzle: PuzzleInput!, $done: [String!]!) {
        solve(puzzle: $puzzle) { start { after(moves: $done) { legalMoves ${tries.join(" ")} } } } } ${FIELDS}`;
      for (const done of new Set([...turns.map(({ done }) => done), game])) {
        const { data } = await api.send(query, { puzzle, done: done.map(model.write) });
        const { legalMoves, ...states } = data.solve.start.after;
        const { board } = model.play(done);
        const effective = model.singleMoves.filter(
          (move) => !isDeepStrictEqual(model.play([...done, move])?.board ?? board, board),
        );
        expect(legalMoves).toEqual(effective.map(model.write));
        expect(Object.values(states)).toMatchObject(
          model.singleMoves.map((move) => expectedState(model, [...done, move]) ?? null),
        );
      }
    });

    test(`play stores what ${descriptor.mutation} stores`, async () => {
      const [asText, typed] = [await api.create(puzzle), await api.create(puzzle)];
      await api.call("play", { sessionId: asText, moves: game.map(model.write).map(carelessly) });
      for (const move of game) await api.call(descriptor.mutation, { sessionId: typed, ...move });
      const stored = await storedEvents(asText);
      expect(stored).toEqual(await storedEvents(typed));
      expect(stored).toHaveLength(1 + game.length);
    });
  });
}
