import { catalog } from "../../src/puzzles/catalog";
import { playAgainstModel } from "./model-play";

test.each(Object.values(catalog))("random play on a $kind agrees with a plain model", (descriptor) =>
  playAgainstModel(descriptor, 40, Infinity),
);
