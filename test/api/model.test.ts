import { catalog } from "../../src/puzzles/catalog";
import { sharedServer } from "../support/shared-server";
import { playAgainstModel } from "./model-play";

const { server } = sharedServer();

test.each(Object.values(catalog))("random play on a $kind agrees with a plain model", (descriptor) =>
  playAgainstModel(server, descriptor, 40),
);
