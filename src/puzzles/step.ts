/** A move, pointing to the move in effect before it. A game's steps form a tree that only ever grows. */
export class Step {
  /** Every game starts at this step, which holds no move. */
  static readonly start = new Step(undefined);

  readonly moveCount: number;
  readonly previous: Step;
  /** A step further back, spaced as in a skew-binary list, so that going back any distance takes O(log n) hops. */
  private readonly leap: Step;

  private constructor(
    readonly move: unknown,
    previous?: Step,
  ) {
    this.moveCount = previous ? previous.moveCount + 1 : 0;
    this.previous = previous ?? this;
    this.leap = previous?.leapForNext() ?? this;
  }

  followedBy(move: unknown): Step {
    return new Step(move, this);
  }

  backTo(moveCount: number): Step {
    if (this.moveCount <= moveCount) return this;
    return (this.leap.moveCount >= moveCount ? this.leap : this.previous).backTo(moveCount);
  }

  private leapForNext(): Step {
    const { leap } = this;
    return this.moveCount - leap.moveCount === leap.moveCount - leap.leap.moveCount ? leap.leap : this;
  }
}

/** Gives the moves in effect at a step, oldest first. */
export function movesUpTo(last: Step): unknown[] {
  const moves: unknown[] = [];
  for (let step = last; step !== Step.start; step = step.previous) moves.push(step.move);
  return moves.reverse();
}
