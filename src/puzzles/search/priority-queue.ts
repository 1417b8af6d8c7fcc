/** A binary heap of numbers, best rated first. Most are never taken out, so sorting them would be waste. */
export class PriorityQueue {
  size = 0;
  private readonly items: number[] = [];
  private readonly ratings: number[] = [];

  clear(): void {
    this.size = 0;
  }

  add(item: number, rating: number): void {
    let slot = this.size++;
    while (slot > 0) {
      const parent = (slot - 1) >> 1;
      if (this.ratings[parent] >= rating) break;
      this.put(slot, this.items[parent], this.ratings[parent]);
      slot = parent;
    }
    this.put(slot, item, rating);
  }

  takeBest(): number {
    const best = this.items[0];
    const last = --this.size;
    let slot = 0;
    for (let child = 1; child < last; child = 2 * slot + 1) {
      if (child + 1 < last && this.ratings[child + 1] > this.ratings[child]) child++;
      if (this.ratings[child] <= this.ratings[last]) break;
      this.put(slot, this.items[child], this.ratings[child]);
      slot = child;
    }
    this.put(slot, this.items[last], this.ratings[last]);
    return best;
  }

  private put(slot: number, item: number, rating: number): void {
    this.items[slot] = item;
    this.ratings[slot] = rating;
  }
}
