import { type PuzzleKind, puzzleKinds } from "../../puzzles/catalog";
import type { Puzzle } from "../../puzzles/puzzle";
import type { Timeline } from "../../sessions/timeline";
import type { Context } from "../context";
import { OfKind } from "../cost/price";
import { describeEnum } from "../describe-enum";
import { clawViews } from "./claw";
import { PuzzleKindEnum, type PuzzleView } from "./puzzle";
import type { PuzzleStateView, StateViewClass } from "./puzzle-state";
import { MovesRedoneView, MovesUndoneView, SessionCreatedView, type SessionEventView } from "./session-event";
import { walkViews } from "./walk";
import { warehouseViews } from "./warehouse";

/** The GraphQL types that show one kind of puzzle. */
export interface Views {
  /** Describes its value of the `PuzzleKind` enum. */
  readonly description: string;
  readonly input: new () => object;
  readonly puzzle: new (puzzle: never, state: StateViewClass) => PuzzleView;
  readonly state: StateViewClass;
  readonly moved: new (...args: ConstructorParameters<typeof SessionEventView>) => SessionEventView;
}

export const viewsByKind: Record<PuzzleKind, Views> = {
  WAREHOUSE: warehouseViews,
  CLAW: clawViews,
  WALK: walkViews,
};

describeEnum(
  PuzzleKindEnum,
  "PuzzleKind",
  "The puzzles, each a problem from the Programmers coding-test site.",
  Object.fromEntries(puzzleKinds.map((kind) => [kind, viewsByKind[kind].description])),
);

for (const kind of puzzleKinds) {
  const { puzzle, state, moved } = viewsByKind[kind];
  for (const view of [puzzle, state, moved]) OfKind(kind)(view);
}

const commonEvents = { created: SessionCreatedView, undone: MovesUndoneView, redone: MovesRedoneView };

/** No field names these, so the schema has to be told of them. */
export const implementations = [
  ...Object.values(commonEvents),
  ...Object.values(viewsByKind).flatMap(({ puzzle, state, moved }) => [puzzle, state, moved]),
];

export function puzzleView(puzzle: Puzzle): PuzzleView {
  const views = viewsByKind[puzzle.kind];
  return new views.puzzle(puzzle as never, views.state);
}

export function stateView(timeline: Timeline, version: number, context: Context): PuzzleStateView {
  return new viewsByKind[timeline.puzzle.kind].state(timeline.stateAt(version), context);
}

export function eventView(timeline: Timeline, version: number, context: Context): SessionEventView {
  const event = timeline.eventAt(version);
  const View = event.type === "moved" ? viewsByKind[timeline.puzzle.kind].moved : commonEvents[event.type];
  return new View(timeline.puzzle.kind, event, version, (at) => stateView(timeline, at, context));
}
