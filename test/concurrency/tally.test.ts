import fc from "fast-check";
import { Tally } from "../../src/concurrency/tally";

test("a tally knows its total and its largest after any changes", () => {
  const change = fc.tuple(fc.nat(30), fc.oneof(fc.constant(0), fc.nat(1_000), fc.nat(1_000)));
  const property = fc.property(fc.array(change, { minLength: 100, maxLength: 200 }), (changes) => {
    const [tally, model] = [new Tally<number>(), new Map<number, number>()];
    return changes.every(([key, bytes]) => {
      tally.set(key, bytes);
      const all = [...model.set(key, bytes).values()];
      const total = all.reduce((sum, one) => sum + one);
      return (
        tally.total === total &&
        (total > 0 ? model.get(tally.largest) === Math.max(...all) : tally.largest === undefined)
      );
    });
  });
  fc.assert(property);
});
