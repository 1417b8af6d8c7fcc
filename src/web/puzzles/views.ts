import "./boards.css";
import type { PuzzleKind } from "../../puzzles/rules";
import { claw } from "./claw/claw";
import type { PuzzleView } from "./view";
import { walk } from "./walk/walk";
import { warehouse } from "./warehouse/warehouse";

const viewByKind: Record<PuzzleKind, PuzzleView> = {
  WAREHOUSE: warehouse,
  CLAW: claw,
  WALK: walk,
};

export const views = Object.values(viewByKind);

export function viewOf(kind: PuzzleKind): PuzzleView {
  return viewByKind[kind];
}

export function problemAddress({ lesson }: PuzzleView): string {
  return `https://school.programmers.co.kr/learn/courses/30/lessons/${lesson}`;
}
