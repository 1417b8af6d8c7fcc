import { catalog } from "../../src/puzzles/catalog";
import { playAgainstModel } from "../api/model-play";

test.each(Object.values(catalog))(
  "a long random game of $kind agrees with a plain model, across restarts",
  (descriptor) => playAgainstModel(descriptor, 240, 80),
);
