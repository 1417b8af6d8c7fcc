// The schema says which fields there are, so a field that only the API or only the library has fails these tests.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { assertObjectType, buildSchema, getNamedType, isLeafType } from "graphql";
import { puzzleKinds } from "../../src/puzzles/catalog";
import { createPuzzle } from "../../src/puzzles/rules";
import { claws, warehouses } from "./arbitraries";
import { refusalIn } from "../support/api";
import { ROOT } from "../support/docs";
import { times } from "../support/helpers";
import { libraryErrorOf } from "../support/refusal";
import { sharedServer } from "../support/shared-server";

const { api } = sharedServer();
const schema = buildSchema(readFileSync(join(ROOT, "schema.graphql"), "utf8"));

/** Every field of a type but those left out, and every field of theirs. */
function everyField(typeName: string, leftOut: string[] = []): string {
  return Object.values(assertObjectType(schema.getType(typeName)).getFields())
    .filter(({ name }) => !leftOut.includes(name))
    .map(({ name, type }) =>
      isLeafType(getNamedType(type)) ? name : `${name} { ${everyField(getNamedType(type).name)} }`,
    )
    .join(" ");
}

function onEveryType(interfaceName: string, leftOut: string[]): string {
  const types = schema.getImplementations(schema.getType(interfaceName) as never).objects;
  const withFields = types.map(({ name }) => [name, everyField(name, leftOut)]).filter(([, fields]) => fields);
  return withFields.map(([name, fields]) => `... on ${name} { ${fields} }`).join(" ");
}

const PUZZLE = onEveryType("Puzzle", ["start"]);
const STATE = onEveryType("PuzzleState", ["after"]);
const MOVE = onEveryType("SessionEvent", ["version", "createdAt", "state"]);

/** A state as the API would give it. */
function asReply(state) {
  const fields = { ...state, plannedMoves: state.plannedMoves(), plan: state.plan?.() };
  return { ...fields, kind: undefined, lastMove: undefined };
}

async function refusalFromApi(puzzle: object, selection?: string) {
  const refusal = refusalIn(await api.attempt("solve", { puzzle }, selection));
  delete refusal.path;
  return refusal;
}

/** Moves that do nothing, that are cut short and that are refused, beside the legal ones. */
const ODD_MOVES = ["q", "ZZ", " 1 ", "2", "99", "shortest 4", "UP 2", "LEFT 50", "RIGHT 0", ""];

const inputs = fc.oneof(
  fc.record({
    random: fc.record(
      { kind: fc.constantFrom(...puzzleKinds), seed: fc.integer(), scripted: fc.boolean() },
      { requiredKeys: ["kind", "seed"] },
    ),
  }),
  fc.record({ example: fc.constantFrom("walk-1", "walk-2", " WALK-5") }),
  fc.record({ warehouse: warehouses }),
  fc.record({ claw: claws.filter(({ board }) => board.flat().length <= 25) }),
);

test("a random game has the same fields and refusals through the library as through the API", async () => {
  const game = fc.asyncProperty(inputs, fc.array(fc.nat(), { minLength: 3, maxLength: 8 }), async (input, choices) => {
    const { start, ...puzzle } = createPuzzle(input);
    const reply = `session { id puzzle { ${PUZZLE} start { ${STATE} } } }`;
    const { session } = await api.call("createSession", { puzzle: input }, reply);
    expect({ ...puzzle, start: asReply(start) }).toEqual(session.puzzle);

    let state = start;
    for (const choice of choices) {
      const options = [...state.legalMoves, ...state.legalMoves, ...ODD_MOVES];
      const moves = [options[choice % options.length]];
      const played = await api.attempt(
        "play",
        { sessionId: session.id, moves },
        `event { ${MOVE} state { ${STATE} } }`,
      );
      if (played.errors) {
        expect({ ...libraryErrorOf(() => state.after(moves)), path: ["play"] }).toEqual(refusalIn(played));
        continue;
      }
      state = state.after(moves);
      const event = { ...state.lastMove, move: state.playedMoves.at(-1), state: asReply(state) };
      expect(event).toEqual(played.data.play.event);
    }
    expect(start.after(state.playedMoves)).toEqual(state);
  });
  await fc.assert(game, { numRuns: 100 });
});

test.each([
  { example: "chess-1" },
  { warehouse: { storage: ["AB", "A"] } },
  { warehouse: { storage: ["AB"], requests: ["AB"] } },
  { claw: { board: [[1]], moves: [2] } },
  { claw: { board: times(201, () => [1]) } },
  { walk: { rectangle: [[1, 1, 5, 7]], characterX: 2, characterY: 2, itemX: 4, itemY: 7 } },
])("bad puzzle %# throws the API's message and extensions", async (input) => {
  expect(libraryErrorOf(() => createPuzzle(input))).toStrictEqual(await refusalFromApi(input));
});

test("a board too large to plan for throws the API's message and extensions", async () => {
  const input = { claw: { board: [times(31, () => 1)] } };
  const { start } = createPuzzle(input);
  const expected = await refusalFromApi(input, "start { plannedMoves }");
  expect([libraryErrorOf(() => start.plannedMoves()), libraryErrorOf(() => start.plan())]).toEqual([
    expected,
    expected,
  ]);
});
