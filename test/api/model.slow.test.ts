import { catalog } from "../../src/puzzles/catalog";
import { playAgainstModel } from "./model-play";
import { launch } from "../support/server";

test.each(Object.values(catalog))(
  "a long random game of $kind agrees with a plain model, across restarts",
  async (descriptor) => playAgainstModel(await launch(), descriptor, 240, 80),
);
