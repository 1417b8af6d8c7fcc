import "./walk.css";
import type { VNode } from "preact";
import type { PuzzleView } from "../view";
import { loadScene, type WalkScene } from "./api";
import { Board } from "./board";
import { formatMove, formatPoint, legsOf, readMove, writeMove } from "./geometry";
import { Character, Item } from "./markers";
import { words } from "./words";

export const walk: PuzzleView<WalkScene> = {
  kind: "WALK",
  lesson: 87694,
  aim: "least",
  words,
  Emblem,
  Board,
  loadScene,
  loadPlan: (_moment, { state }) =>
    Promise.resolve({ moves: legsOf(state.route).map(writeMove), score: state.score + state.distance, optimal: true }),
  describePlan: (_plan, { state }) => words.plan(state.distance),
  describeMove,
  formatMove,
};

/** The two ways round are told only at the item, since they give the solution away. */
function describeMove({ state, clockwise, anticlockwise, gap }: WalkScene): string {
  const { direction, steps } = readMove(state.playedMoves.at(-1)!);
  const walked = words.walked(steps, words.ways[direction], formatPoint(state.position));
  if (!state.finished) return walked;
  const extra = state.score - Math.min(clockwise, anticlockwise);
  return [
    walked,
    words.bothWays(clockwise, anticlockwise),
    extra > 0 && words.extra(extra),
    gap && words.gap(formatPoint(gap[0]), formatPoint(gap[1])),
  ]
    .filter(Boolean)
    .join(" ");
}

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
