import { catalog, type PuzzleKind, puzzleKinds } from "../puzzles/catalog";
import type { Descriptor } from "../puzzles/puzzle";
import type { Parameter } from "../puzzles/signature";
import type { Declaration, DeclaredParameter } from "./harness";
import { NotRun } from "./not-run";
import { nameOf, type Words } from "./words/words";

/** What is known of the puzzle apart from the solution. */
export interface Clues {
  /** The puzzle, if the user named it. */
  readonly descriptor?: Descriptor;
  /** The puzzles of the user's own tests. They only settle a doubt. */
  readonly testedKinds?: readonly PuzzleKind[];
}

export interface Identity {
  readonly descriptor: Descriptor;
  /** Which of the functions called `solution` to call. */
  readonly index: number;
  readonly callee: string;
  /** False when only some of the parameters' names point to this puzzle. */
  readonly certain: boolean;
}

/**
 * Tells the puzzle from a solution's parameters: by a full set of known names, or else by their number and types, or
 * else by any one known name. Their number does not come first, because extra parameters with defaults add to it.
 */
export function identify(
  solutions: readonly Declaration[],
  { descriptor: chosen, testedKinds = [] }: Clues = {},
): Identity {
  const descriptors = chosen ? [chosen] : Object.values(catalog);
  const fitting = solutions.flatMap(({ parameters: declared, callee = "solution" }, index) =>
    descriptors
      .filter(({ signature }) => accepts(declared, signature.parameters))
      .map((descriptor) => ({ descriptor, index, callee, declared, wanted: descriptor.signature.parameters })),
  );
  if (fitting.length === 0) {
    throw new NotRun((words) =>
      words.noSolution(descriptors.map((one) => ({ call: callOf(one, words), puzzle: nameOf(one.kind, words) }))),
    );
  }

  const fullyNamed = fitting.find(({ declared, wanted }) =>
    wanted.every((one, position) => isNamed(declared[position], one)),
  );
  if (fullyNamed) return { ...fullyNamed, certain: true };

  const exact = fitting.filter(({ declared, wanted }) => declared.length === wanted.length);
  const likely = exact.length > 0 ? exact : fitting;
  if (likely.every(({ descriptor }) => descriptor === likely[0].descriptor)) return { ...likely[0], certain: true };

  const named = likely.filter(({ declared, wanted }) =>
    wanted.some((one, position) => isNamed(declared[position], one)),
  );
  const left = named.length === 1 ? named : likely.filter(({ descriptor }) => testedKinds.includes(descriptor.kind));
  if (left.length !== 1) throw ambiguousPuzzle();
  return { ...left[0], certain: false };
}

export function ambiguousPuzzle(): NotRun {
  const names = puzzleKinds.map((kind) => kind.toLowerCase());
  return new NotRun((words) => words.ambiguousPuzzle(names.join("|")));
}

function accepts(declared: readonly DeclaredParameter[], wanted: readonly Parameter[]): boolean {
  return (
    (declared.length >= wanted.length || declared.some(({ rest }) => rest)) &&
    declared.every(({ shape, optional, rest }, position) =>
      position < wanted.length ? !shape || shape === wanted[position].shape : optional || rest,
    )
  );
}

function isNamed(declared: DeclaredParameter | undefined, { name, aliases = [] }: Parameter): boolean {
  const given = declared?.name?.toLowerCase().replace(/[\d_]/g, "") ?? "";
  return given === name.toLowerCase() || aliases.includes(given);
}

function callOf({ signature }: Descriptor, words: Words): string {
  const parameters = signature.parameters.map(({ name, shape }) => `${name}: ${words.shape(shape)}`);
  return `solution(${parameters.join(", ")})`;
}
