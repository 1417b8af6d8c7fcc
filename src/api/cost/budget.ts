import { formatCount, limits } from "../../limits";
import { Refusal } from "../../refusal";

/** The memory behind a budget. Each method is told what the reply will have cost in all, but for its searches. */
export interface Room {
  /** Refuses when the server has no memory for that now. */
  take(units: number): void;
  waitFor(units: number): Promise<void>;
}

/** Counts what one reply costs. A unit is one field of an object, or work that takes about as long. */
export class Budget {
  constructor(
    public spent: number,
    private readonly room: Room,
    private readonly searchUnits = 0,
  ) {}

  /** Charges for work that comes before anything is stored. A mutation can still wait for its memory then. */
  async waitToCharge(units: number): Promise<void> {
    this.spent += units;
    checkCost(this.spent);
    await this.room.waitFor(this.spent - this.searchUnits);
    this.checkRoomFor(0);
  }

  charge(units: number): void {
    this.spent += units;
    this.checkRoomFor(0);
  }

  /** Gives false once the reply has been refused, given up or finished. The rest of it will then never be sent. */
  isOpen(): boolean {
    try {
      this.checkRoomFor(0);
      return true;
    } catch {
      return false;
    }
  }

  checkRoomFor(units: number, searchUnits = 0): void {
    checkCost(this.spent + units);
    this.room.take(this.spent - this.searchUnits + units - searchUnits);
  }
}

/** It is made once, because every field that is left of a refused reply throws it. */
const TOO_EXPENSIVE = new Refusal(
  "LIMIT_EXCEEDED",
  `The operation costs too much. The limit is ${formatCount(limits.cost)} units, about one for each value ` +
    "in the reply. Ask for smaller pages, or fewer aliases, plans or board-sized fields.",
);

export function checkCost(units: number): void {
  if (units > limits.cost) throw TOO_EXPENSIVE;
}
