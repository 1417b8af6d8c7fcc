import "./warehouse.css";
import type { VNode } from "preact";
import type { WarehousePuzzle } from "../../../puzzles/rules";
import { describeMove } from "../../../puzzles/warehouse/describe-move";
import type { PuzzleView } from "../view";
import { Board } from "./board";
import { Containers } from "./containers";
import { loadPlan } from "./load-plan";
import { words } from "./words";

export const warehouse: PuzzleView<WarehousePuzzle> = {
  kind: "WAREHOUSE",
  lesson: 388353,
  aim: "least",
  words,
  Emblem,
  Board,
  loadPlan,
  describePlan: ({ moves, optimal }) => words.plan(moves.length, optimal),
  describeMove,
  scriptOf: ({ requests }) => requests,
};

function Emblem(): VNode {
  return (
    <svg class="emblem" viewBox="0 0 4 3" aria-hidden="true">
      <Containers rows={[".BCA", "C..D", "ADAC"]} look="reachable" />
      <Containers rows={["....", ".AB.", "...."]} look="blocked" />
    </svg>
  );
}
