import "./warehouse.css";
import type { VNode } from "preact";
import type { PuzzleView } from "../view";
import { loadPlan, loadScene, type WarehouseScene } from "./api";
import { Board } from "./board";
import { Containers } from "./containers";
import { describeRequest } from "./last-request";
import { words } from "./words";

export const warehouse: PuzzleView<WarehouseScene> = {
  kind: "WAREHOUSE",
  lesson: 388353,
  aim: "least",
  words,
  Emblem,
  Board,
  loadScene,
  loadPlan,
  describePlan: ({ moves, optimal }) => words.plan(moves.length, optimal),
  describeMove: describeRequest,
  scriptOf: ({ puzzle }) => puzzle.requests,
};

function Emblem(): VNode {
  return (
    <svg class="emblem" viewBox="0 0 4 3" aria-hidden="true">
      <Containers rows={[".BCA", "C..D", "ADAC"]} look="reachable" />
      <Containers rows={["....", ".AB.", "...."]} look="blocked" />
    </svg>
  );
}
