import "./warehouse.css";
import type { VNode } from "preact";
import type { PuzzleView } from "../view";
import { loadHint, loadScene, type WarehouseScene } from "./api";
import { Board } from "./board";
import { Containers } from "./containers";
import { words } from "./words";

export const warehouse: PuzzleView<WarehouseScene> = {
  kind: "WAREHOUSE",
  lesson: 388353,
  words,
  Emblem,
  Board,
  loadScene,
  loadHint,
  scriptOf: ({ puzzle, state }) => ({ moves: puzzle.requests, next: state.moveCount }),
  describeMove: ({ state, before }) => words.took(before.score - state.score),
};

function Emblem(): VNode {
  return (
    <svg class="emblem" viewBox="0 0 4 3" aria-hidden="true">
      <Containers rows={[".BCA", "C..D", "ADAC"]} look="reachable" />
      <Containers rows={["....", ".AB.", "...."]} look="blocked" />
    </svg>
  );
}
