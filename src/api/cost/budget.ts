import { formatCount, limits } from "../../limits";
import { Refusal } from "../../refusal";

/** What is left for one reply. A unit is one field of an object, or work that takes about as long. */
export class Budget {
  constructor(public spent: number) {}

  charge(units: number): void {
    this.spent += units;
    this.checkRoomFor(0);
  }

  checkRoomFor(units: number): void {
    if (this.spent + units <= limits.cost) return;
    throw new Refusal(
      "LIMIT_EXCEEDED",
      `The operation costs too much. The limit is ${formatCount(limits.cost)} units, about one for each value ` +
        "in the reply. Ask for smaller pages, or fewer aliases, plans or board-sized fields.",
    );
  }
}
