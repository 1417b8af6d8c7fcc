import type { Position, Puzzle } from "../puzzles/puzzle";
import { Step } from "../puzzles/step";

const CHECKPOINT_SPACING = 256;
/** This is enough for the longest line of play. Only undone branches can bring more, and then the oldest go. */
const MOST_CHECKPOINTS = 80;

interface Found {
  readonly step: Step;
  readonly position: Position;
}

/** Finds the position at a step by playing on one copy of the nearest position already known. */
export class Positions {
  private readonly checkpoints = new Map<Step, Position>();
  /** The last two that were found are kept, because an event is shown with the position before it and the one after. */
  private recent: readonly [Found?, Found?] = [];

  constructor(private readonly puzzle: Puzzle) {}

  /** Gives the most positions that are kept for a log of this length. */
  static mostKept(events: number): number {
    return 2 + Math.min(MOST_CHECKPOINTS, 1 + Math.floor(events / CHECKPOINT_SPACING));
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
      if (step.moveCount % CHECKPOINT_SPACING === 0) this.keepCheckpoint(step, position.copy());
    }
    this.recent = [{ step: target, position }, this.recent[0]];
    return position;
  }

  private known(step: Step): Position | undefined {
    const position = this.recent.find((found) => found?.step === step)?.position ?? this.checkpoints.get(step);
    if (position || step !== Step.start) return position;
    return this.keepCheckpoint(step, this.puzzle.start());
  }

  private keepCheckpoint(step: Step, position: Position): Position {
    const { checkpoints } = this;
    checkpoints.set(step, position);
    const [oldest] = checkpoints.keys();
    if (checkpoints.size > MOST_CHECKPOINTS) checkpoints.delete(oldest);
    return position;
  }
}
