import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";

export enum PuzzleSize {
  SMALL = "SMALL",
  MEDIUM = "MEDIUM",
  LARGE = "LARGE",
}

export interface GeneratorOptions {
  readonly size: PuzzleSize;
  /** Generators draw the script last, so leaving it out changes nothing else. */
  readonly scripted: boolean;
}

export class Random {
  private readonly generator: RandomGenerator;

  constructor(seed: number) {
    // The Mersenne Twister stirs its seed. The xorshift family starts out alike for seeds that are alike.
    this.generator = mersenne(seed);
  }

  /** Both ends are included. */
  between(low: number, high: number): number {
    return uniformInt(this.generator, low, high);
  }

  oneIn(count: number): boolean {
    return this.between(1, count) === 1;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)];
  }

  shuffled<Item>(items: Iterable<Item>): Item[] {
    const shuffled = [...items];
    for (let index = shuffled.length - 1; index > 0; index--) {
      const other = this.between(0, index);
      [shuffled[index], shuffled[other]] = [shuffled[other], shuffled[index]];
    }
    return shuffled;
  }
}
