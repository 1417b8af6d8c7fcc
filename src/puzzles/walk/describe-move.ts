import { counted, formatCount, inEachLanguage, type Language, paragraph, type PlayedMove } from "../words";
import { directionBetween, formatPoint } from "./geometry";
import { survey } from "./survey";
import type { WalkPuzzle } from "./types";

const wordings = inEachLanguage({
  en: {
    ways: { LEFT: "left", UP: "up", DOWN: "down", RIGHT: "right", SHORTEST: "along the shortest way" },
    walked: (steps: number, way: string, point: string) => `Walked ${counted(steps, "step")} ${way}, to ${point}.`,
    bothWays: (clockwise: number, anticlockwise: number) =>
      `From the start it is ${counted(clockwise, "step")} clockwise and ${formatCount(anticlockwise)} anticlockwise.`,
    extra: (steps: number) => `This walk took ${formatCount(steps)} more than the shorter.`,
    gap: (from: string, to: string) => `There is no short cut from ${from} to ${to}: no outline joins them.`,
  },
  ko: {
    ways: { LEFT: "왼쪽으로", UP: "위로", DOWN: "아래로", RIGHT: "오른쪽으로", SHORTEST: "최단 경로를 따라" },
    walked: (steps, way, point) => `${point}까지 ${way} ${formatCount(steps)}칸 이동했습니다.`,
    bothWays: (clockwise, anticlockwise) =>
      `출발점에서 시계 방향은 ${formatCount(clockwise)}칸, 반시계 방향은 ${formatCount(anticlockwise)}칸입니다.`,
    extra: (steps) => `최단 거리보다 ${formatCount(steps)}칸 더 걸었습니다.`,
    gap: (from, to) => `${from}, ${to} 사이는 테두리가 아니어서 가로지를 수 없습니다.`,
  },
});

/** The two ways round are told only at the item, since they give the solution away. */
export function describeMove({ puzzle, after }: PlayedMove<WalkPuzzle>, language: Language): string {
  const words = wordings[language];
  const { steps, path } = after.lastMove!;
  // Only a move along the shortest way can turn a corner.
  const way = path.length > 2 ? "SHORTEST" : directionBetween(path[0], path[1]);
  const walked = words.walked(steps, words.ways[way], formatPoint(after.position));
  if (!after.finished) return walked;

  const { clockwise, anticlockwise, gap } = survey(puzzle);
  const extra = after.score - Math.min(clockwise, anticlockwise);
  return paragraph([
    walked,
    words.bothWays(clockwise, anticlockwise),
    extra > 0 && words.extra(extra),
    gap && words.gap(formatPoint(gap[0]), formatPoint(gap[1])),
  ]);
}
