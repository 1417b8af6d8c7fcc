import "./walk.css";
import type { VNode } from "preact";
import type { WalkPuzzle } from "../../../puzzles/rules";
import { describeMove } from "../../../puzzles/walk/describe-move";
import type { PuzzleView } from "../view";
import { Board } from "./board";
import { Character, Item } from "./markers";
import { formatMove } from "./moves";
import { words } from "./words";

export const walk: PuzzleView<WalkPuzzle> = {
  kind: "WALK",
  lesson: 87694,
  aim: "least",
  words,
  Emblem,
  Board,
  loadPlan: (_position, { state }) =>
    Promise.resolve({ moves: state.plannedMoves(), score: state.score + state.distance, optimal: true }),
  describePlan: (_plan, { state }) => words.plan(state.distance),
  describeMove,
  formatMove,
};

function Emblem(): VNode {
  return (
    <svg class="emblem" viewBox="0 0 160 120" aria-hidden="true">
      <rect class="rectangle tinted" style={{ "--tint": 0 }} x={14} y={54} width={100} height={60} />
      <rect class="rectangle tinted" style={{ "--tint": 1 }} x={60} y={14} width={86} height={70} />
      <path class="outline" d="M14 114V54h46V14h86v70h-32v30z" />
      <path class="route" d="M14 90V54h46V14h66" />
      <Item at={{ x: 126, y: 14 }} />
      <Character at={{ x: 14, y: 90 }} />
    </svg>
  );
}
