import "./walk.css";
import type { VNode } from "preact";
import type { PuzzleView } from "../view";
import { loadScene, walkLeg, type WalkScene } from "./api";
import { Board } from "./board";
import { formatLeg, formatPoint, legsOf } from "./geometry";
import { Character, Item } from "./markers";
import { words } from "./words";

export const walk: PuzzleView<WalkScene> = {
  kind: "WALK",
  lesson: 87694,
  words,
  Emblem,
  Board,
  loadScene,
  loadHint(_moment, { state }) {
    const legs = legsOf(state.route);
    const summary = words.plan(state.distance);
    return Promise.resolve({ summary, moves: legs.map(formatLeg), first: walkLeg(legs[0]) });
  },
  scriptOf: ({ state }) => ({ moves: legsOf(state.route).map(formatLeg), next: 0 }),
  describeMove: ({ state, before }) => words.walked(state.score - before.score, formatPoint(state.position)),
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
