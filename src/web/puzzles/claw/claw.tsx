import "./claw.css";
import type { VNode } from "preact";
import { describeMove } from "../../../puzzles/claw/describe-move";
import type { ClawPuzzle } from "../../../puzzles/rules";
import type { PuzzleView } from "../view";
import { Board } from "./board";
import { loadPlan } from "./load-plan";
import { words } from "./words";

export const claw: PuzzleView<ClawPuzzle> = {
  kind: "CLAW",
  lesson: 64061,
  aim: "most",
  words,
  Emblem,
  Board,
  loadPlan,
  describePlan: ({ score, optimal }, { state }) =>
    score > state.score ? words.plan(score - state.score, optimal) : words.noPlan(optimal),
  describeMove,
  scriptOf: ({ moves }) => moves.map(String),
};

function Emblem(): VNode {
  const dolls = [
    { kind: 3, x: 25, y: 12 },
    { kind: 1, x: 5, y: 15 },
    { kind: 2, x: 5, y: 25 },
    { kind: 4, x: 15, y: 25 },
    { kind: 1, x: 25, y: 25 },
    { kind: 3, x: 35, y: 25 },
  ];
  return (
    <svg class="emblem claw-emblem" viewBox="0 0 40 30" aria-hidden="true">
      {dolls.map(({ kind, x, y }) => (
        <g key={`${x} ${y}`} class="tinted" style={{ "--tint": kind }} transform={`translate(${x} ${y})`}>
          <circle r={4.4} />
          <text y={1.8}>{kind}</text>
        </g>
      ))}
      <path d="M1 1h38M25 1v5M20.5 16a6 6 0 1 1 9 0" />
    </svg>
  );
}
