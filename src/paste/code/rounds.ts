import type { Fault, Value } from "../values";
import type { Loop } from "./loops";

/** A loop that has been met, and the row that it is at. */
interface Position {
  readonly loop: Loop;
  readonly count: number;
  index: number;
  readonly rowAt: (index: number) => Value;
  row?: Value;
}

/**
 * Takes a call through every round of the loops that give it values. A loop is met when one of its names is read.
 * The loop that was met last moves first, like the last wheel of a counter.
 */
export class Rounds {
  private readonly positions: Position[] = [];

  get isLooping(): boolean {
    return this.positions.length > 0;
  }

  /** The loops that have been met and their present rows, the last met first. */
  get current(): { loop: Loop; row: Value }[] {
    return this.positions.flatMap(({ loop, row }) => (row ? { loop, row } : [])).reverse();
  }

  /** Gives a loop's present row. `open` is asked for its rows when it is first met. */
  rowOf(loop: Loop, open: () => Pick<Position, "count" | "rowAt"> | Fault): Value {
    let position = this.positions.find((one) => one.loop === loop);
    if (!position) {
      const rows = open();
      if ("kind" in rows) return rows;
      position = { loop, index: 0, ...rows };
      this.positions.push(position);
    }
    return (position.row ??= position.rowAt(position.index));
  }

  /** Moves on, and tells whether there is another round. */
  next(): boolean {
    for (let last = this.positions.at(-1); last; last = this.positions.at(-1)) {
      // A row may have been made from those of the loops that were met after it.
      for (const position of this.positions) position.row = undefined;
      if (++last.index < last.count) return true;
      this.positions.pop();
    }
    return false;
  }
}
