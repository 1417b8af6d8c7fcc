import type { Puzzle, PuzzleKind } from "../../puzzles/puzzle";
import type { Timeline } from "../../sessions/timeline";
import type { Context } from "../context";
import { ClawPuzzleView, ClawStateView, DollPickedView } from "./claw";
import type { PuzzleView } from "./puzzle";
import type { PuzzleStateView } from "./puzzle-state";
import { MovesRedoneView, MovesUndoneView, SessionCreatedView, type SessionEventView } from "./session-event";
import { CharacterWalkedView, WalkPuzzleView, WalkStateView } from "./walk";
import { RequestAppliedView, WarehousePuzzleView, WarehouseStateView } from "./warehouse";

/** The GraphQL types that show one kind of puzzle. */
interface Views {
  readonly puzzle: new (puzzle: never) => PuzzleView;
  readonly state: new (...args: ConstructorParameters<typeof PuzzleStateView>) => PuzzleStateView;
  readonly moved: new (...args: ConstructorParameters<typeof SessionEventView>) => SessionEventView;
}

const byKind: Record<PuzzleKind, Views> = {
  WAREHOUSE: { puzzle: WarehousePuzzleView, state: WarehouseStateView, moved: RequestAppliedView },
  CLAW: { puzzle: ClawPuzzleView, state: ClawStateView, moved: DollPickedView },
  WALK: { puzzle: WalkPuzzleView, state: WalkStateView, moved: CharacterWalkedView },
};

const commonEvents = { created: SessionCreatedView, undone: MovesUndoneView, redone: MovesRedoneView };

/** No field names these, so the schema has to be told of them. */
export const implementations = [
  ...Object.values(commonEvents),
  ...Object.values(byKind).flatMap(({ puzzle, state, moved }) => [puzzle, state, moved]),
];

export function puzzleView(puzzle: Puzzle): PuzzleView {
  return new byKind[puzzle.kind].puzzle(puzzle as never);
}

export function stateView(timeline: Timeline, version: number, context: Context): PuzzleStateView {
  return new byKind[timeline.puzzle.kind].state(timeline.stateAt(version), context);
}

export function eventView(timeline: Timeline, version: number, context: Context): SessionEventView {
  const event = timeline.eventAt(version);
  const View = event.type === "moved" ? byKind[timeline.puzzle.kind].moved : commonEvents[event.type];
  return new View(event, version, (at) => stateView(timeline, at, context));
}
