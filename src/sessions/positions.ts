import type { Position, Puzzle } from "../puzzles/puzzle";
import { Step } from "./step";

const CHECKPOINT_SPACING = 256;
/** Enough for the longest line of play. Only undone branches can bring more, and then the oldest go. */
const MOST_CHECKPOINTS = 80;
/** An event is shown with the position before it and the one after. */
const MOST_RECENT = 2;

/** Finds the position at a step by playing on one copy of the nearest position already known. */
export class Positions {
  private readonly checkpoints = new Map<Step, Position>();
  private readonly recent = new Map<Step, Position>();

  constructor(private readonly puzzle: Puzzle) {}

  /** The most positions that a log of this length can make it keep. */
  static mostKept(events: number): number {
    return MOST_RECENT + Math.min(MOST_CHECKPOINTS, 1 + Math.floor(events / CHECKPOINT_SPACING));
  }

  at(target: Step): Position {
    const unplayed: Step[] = [];
    let from = this.known(target);
    for (let step = target; !from; from = this.known(step)) {
      unplayed.push(step);
      step = step.previous;
    }
    if (unplayed.length === 0) return from;

    const position = from.copy();
    for (const step of unplayed.reverse()) {
      position.play(step.move);
      if (step.moveCount % CHECKPOINT_SPACING === 0) keep(this.checkpoints, MOST_CHECKPOINTS, step, position.copy());
    }
    return keep(this.recent, MOST_RECENT, target, position);
  }

  private known(step: Step): Position | undefined {
    const position = this.recent.get(step) ?? this.checkpoints.get(step);
    if (position || step !== Step.start) return position;
    return keep(this.checkpoints, MOST_CHECKPOINTS, step, this.puzzle.start());
  }
}

function keep(kept: Map<Step, Position>, most: number, step: Step, position: Position): Position {
  kept.set(step, position);
  const [oldest] = kept.keys();
  if (kept.size > most) kept.delete(oldest);
  return position;
}
