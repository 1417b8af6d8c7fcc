// The puzzles and states that the library gives out. They have the public fields, and nothing else within reach.
import { catalog, type PuzzleKind, puzzleKinds } from "../catalog";
import { plannedMoves, puzzleFields, type Standing, stateFields } from "../fields";
import { playWritten } from "../moves";
import type { Plan, Position, Puzzle } from "../puzzle";
import { list, text } from "../schema";
import { movesUpTo, Step } from "../step";
import { withApiErrors } from "./with-api-errors";

const movesSchema = list(text);

/** Without this, `console.log` in Node.js would show each field as "[Getter]". */
const inspect = Symbol.for("nodejs.util.inspect.custom");

export function showPuzzle(puzzle: Puzzle): object {
  const position = puzzle.start();
  const start = new State({ puzzle, step: Step.start, position: () => position });
  const fields = { ...puzzleFields, ...catalog[puzzle.kind].fields.puzzle };
  const getters = gettersFor(fields, () => puzzle);
  const shown: object = Object.defineProperties({ start }, { ...getters, [inspect]: { value: () => ({ ...shown }) } });
  return Object.freeze(shown);
}

/** Shows a state that was reached outside the library, as a stored session's is. */
export function showState(standing: Standing): object {
  const { puzzle, step } = standing;
  return new State(standing, step.moveCount > 0 ? () => replay(puzzle.start(), movesUpTo(step.previous)) : undefined);
}

/** Its fields are its own properties, and not its prototype's, so that a spread, JSON and a comparison all see them. */
class State {
  /** Private names would fail behind a proxy, but the libraries that watch objects leave a frozen one alone. */
  readonly #standing: Standing;
  /** Gives the position that the last move was made in. */
  readonly #before?: () => Position;

  static readonly #properties = new Map(puzzleKinds.map((kind) => [kind, State.#propertiesOf(kind)]));

  constructor(standing: Standing, before?: () => Position) {
    this.#standing = standing;
    this.#before = before;
    Object.freeze(Object.defineProperties(this, State.#properties.get(standing.puzzle.kind)!));
  }

  after(written: unknown): State {
    const { puzzle, step } = this.#standing;
    const from = this.#standing.position();
    const { moves, position } = withApiErrors(() => playWritten(puzzle, from, movesSchema(written, ["moves"])));
    if (moves.length === 0) return this;
    const last = moves.reduce<Step>((earlier, move) => earlier.followedBy(move), step);
    return new State({ puzzle, step: last, position: () => position }, () => replay(from, moves.slice(0, -1)));
  }

  plannedMoves(): string[] {
    return plannedMoves(this.#standing, this.#search());
  }

  [inspect](): object {
    return { ...this };
  }

  #search(): Plan | undefined {
    const { puzzle, position } = this.#standing;
    const { planner } = catalog[puzzle.kind];
    return planner && withApiErrors(() => planner.search(planner.taskFor(position())));
  }

  #lastMove(): object | null {
    if (!this.#before) return null;
    const { puzzle, step } = this.#standing;
    const before = this.#before();
    return mapValues(catalog[puzzle.kind].fields.move, (field) => field(step.move as never, before as never));
  }

  static #propertiesOf(kind: PuzzleKind): PropertyDescriptorMap {
    const { state, plan } = catalog[kind].fields;
    const properties = {
      ...gettersFor(stateFields, (shown: State) => shown.#standing),
      ...gettersFor(state, (shown: State) => shown.#standing.position()),
      ...gettersFor({ lastMove: (shown: State) => shown.#lastMove() }, (shown: State) => shown),
    };
    if (!plan) return properties;
    const findPlan = function (this: State): unknown {
      return plan(this.#search() as never);
    };
    return { ...properties, plan: { value: findPlan } };
  }
}

/** Each getter works its field out when it is read, and gives a copy, which the reader may change. */
function gettersFor<Shown>(
  fields: Readonly<Record<string, (from: never) => unknown>>,
  sourceOf: (shown: Shown) => unknown,
): PropertyDescriptorMap {
  return mapValues(fields, (field) => ({
    enumerable: true,
    get(this: Shown) {
      return copyOf(field(sourceOf(this) as never));
    },
  }));
}

/** `structuredClone` would take several times as long as working out the field. */
function copyOf(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  return Array.isArray(value) ? value.map(copyOf) : mapValues(value as Record<string, unknown>, copyOf);
}

function mapValues<From, To>(object: Readonly<Record<string, From>>, map: (value: From) => To): Record<string, To> {
  const mapped: Record<string, To> = {};
  for (const key of Object.keys(object)) mapped[key] = map(object[key]);
  return mapped;
}

function replay(from: Position, moves: readonly unknown[]): Position {
  const position = from.copy();
  for (const move of moves) position.play(move);
  return position;
}
