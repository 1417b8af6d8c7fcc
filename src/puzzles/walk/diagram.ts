import { listOf } from "../lists";
import { inEachLanguage, type Language } from "../words";
import { FULL_SCALE, paintWalk } from "./draw";
import { formatPoint, type Point } from "./geometry";
import type { WalkPuzzle, WalkState } from "./types";

const HOLE = "#";

const wordings = inEachLanguage({
  en: {
    legend: (character: string, item: string) => `@ character ${character}, * item ${item}`,
    hole: `${HOLE} is a hole. Only the outer outline is walked, and never the edge of a hole.`,
  },
  ko: {
    legend: (character, item) => `@ 캐릭터 ${character}, * 아이템 ${item}`,
    hole: `${HOLE} 표시는 안쪽의 빈 공간입니다. 바깥 테두리만 걸을 수 있고, 빈 공간의 둘레는 걷지 않습니다.`,
  },
});

/** The state's drawing with axes and holes, for working a case by hand. One that is scaled down gets neither. */
export function drawDiagram(puzzle: WalkPuzzle, state: WalkState, language: Language): string {
  const { outline, item } = puzzle;
  const { canvas, scale, left, top } = paintWalk(outline, state.position, item);
  if (scale < FULL_SCALE) return state.text;
  const xs = listOf(Math.ceil(canvas[0].length / scale), (index) => left + index);
  const ys = listOf(Math.ceil(canvas.length / scale), (index) => top - index);

  const squares = ys.slice(1).flatMap((y) => xs.slice(0, -1).map((x) => ({ x, y })));
  const holes = squares.filter(holeFinder(puzzle));
  for (const { x, y } of holes) {
    const [row, column] = [(top - y - 1) * scale, (x - left) * scale];
    for (const marks of canvas.slice(row, row + scale + 1)) {
      for (let at = column; at <= column + scale; at++) if (marks[at] === " ") marks[at] = HOLE;
    }
  }

  const margin = String(top).length;
  const rows = canvas.map((marks, row) => `${String(ys[row / scale] ?? "").padStart(margin)}  ${marks.join("")}`);
  // Each x is written downwards, because it has room for only one digit across.
  const digits = String(xs.at(-1)).length;
  const xRows = listOf(digits, (digit) => xs.map((x) => String(x).padStart(digits)[digit]).join(" "));
  const xAxis = xRows.map((row, digit) => `${" ".repeat(margin)}  ${row}${digit === digits - 1 ? "  x" : ""}`);
  const words = wordings[language];
  const legend = [
    words.legend(formatPoint(state.position), formatPoint(item)),
    ...(holes.length > 0 ? [words.hole] : []),
  ];
  return ["y".padStart(margin), ...rows, "", ...xAxis, ...legend].map((line) => line.trimEnd()).join("\n");
}

/** Tells whether the unit square above and to the right of a point is within the outline but in no rectangle. */
function holeFinder({ rectangle, outline }: WalkPuzzle): (corner: Point) => boolean {
  const sides = outline.map((from, index) => ({ from, to: outline[(index + 1) % outline.length] }));
  return ({ x, y }) =>
    !rectangle.some(([left, bottom, right, top]) => left <= x && x < right && bottom <= y && y < top) &&
    sides.filter(({ from, to }) => from.x <= x && from.y <= y !== to.y <= y).length % 2 === 1;
}
