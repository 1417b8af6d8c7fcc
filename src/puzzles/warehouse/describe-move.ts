import { type Cell, isAmong } from "../grid";
import { counted, formatCount, inEachLanguage, type Language, paragraph, type PlayedMove } from "../words";
import type { WarehousePuzzle } from "./types";

const MOST_CELLS_NAMED = 3;

/** A few cells by name. More are left to the drawing of the board. */
function named(cells: readonly Cell[], name: (cell: Cell) => string): string {
  return cells.length > MOST_CELLS_NAMED ? "" : ` (${cells.map(name).join(", ")})`;
}

const inEnglish = (cells: readonly Cell[]): string => named(cells, ({ row, column }) => `row ${row} column ${column}`);
const inKorean = (cells: readonly Cell[]): string => named(cells, ({ row, column }) => `${row}행 ${column}열`);

const wordings = inEachLanguage({
  en: {
    forkliftTook: (letter: string, count: number) =>
      `Request ${letter} sent the forklift, which took ${counted(count, "container")}.`,
    craneTook: (letter: string, count: number) =>
      `${letter}${letter} means the crane, which takes every ${letter}: ${counted(count, "container")}.`,
    stayedBlocked: (cells: readonly Cell[]) =>
      `${formatCount(cells.length)} stayed, blocked when the request arrived${inEnglish(cells)}.`,
    besideHole: "Touching a sealed hole is not enough.",
    uncovered: (count: number) =>
      `${formatCount(count)} of those ${count === 1 ? "is" : "are"} within reach now, but only for a later request.`,
    opened: (cells: readonly Cell[]) =>
      `${counted(cells.length, "sealed hole")} opened to the outside${inEnglish(cells)}.`,
    leftSealed: (cells: readonly Cell[]) =>
      `It left ${counted(cells.length, "sealed hole")}${inEnglish(cells)}, which the forklift cannot get into.`,
  },
  ko: {
    forkliftTook: (letter, count) => `${letter} 요청으로 지게차가 컨테이너 ${formatCount(count)}개를 꺼냈습니다.`,
    craneTook: (letter, count) =>
      `${letter}${letter} 요청은 크레인을 뜻합니다. ${letter} 컨테이너 ${formatCount(count)}개를 모두 꺼냈습니다.`,
    stayedBlocked: (cells) =>
      `${formatCount(cells.length)}개${inKorean(cells)}는 요청이 들어온 순간 막혀 있어 남았습니다.`,
    besideHole: "막힌 빈칸에 닿은 것만으로는 꺼낼 수 없습니다.",
    uncovered: (count) => `그중 ${formatCount(count)}개는 이제 드러났지만 다음 요청부터 꺼낼 수 있습니다.`,
    opened: (cells) => `막힌 빈칸 ${formatCount(cells.length)}개${inKorean(cells)}가 외부와 이어졌습니다.`,
    leftSealed: (cells) =>
      `지게차가 들어갈 수 없는 막힌 빈칸 ${formatCount(cells.length)}개${inKorean(cells)}가 생겼습니다.`,
  },
});

/** Says what a request did, and why it did no more. */
export function describeMove({ before, after }: PlayedMove<WarehousePuzzle>, language: Language): string {
  const words = wordings[language];
  const { request, machine, removed } = after.lastMove!;
  const [letter] = request;
  const [wasSealed, isSealed] = [isAmong(before.sealed), isAmong(after.sealed)];

  const stayed = cellsOf(after.rows, letter);
  const uncovered = stayed.filter(isAmong(after.reachable));
  const opened = before.sealed.filter((cell) => !isSealed(cell));
  const sealed = after.sealed.filter((cell) => !wasSealed(cell));
  return paragraph([
    (machine === "FORKLIFT" ? words.forkliftTook : words.craneTook)(letter, removed.length),
    stayed.length > 0 && words.stayedBlocked(stayed),
    uncovered.length > 0 && words.uncovered(uncovered.length),
    stayed.flatMap(neighboursOf).some(wasSealed) && words.besideHole,
    opened.length > 0 && words.opened(opened),
    sealed.length > 0 && words.leftSealed(sealed),
  ]);
}

/** The containers of one letter, in reading order. */
export function cellsOf(rows: readonly string[], letter: string): Cell[] {
  return rows.flatMap((letters, rowIndex) =>
    [...letters].flatMap((other, index) => (other === letter ? { row: rowIndex + 1, column: index + 1 } : [])),
  );
}

function neighboursOf({ row, column }: Cell): Cell[] {
  return [-1, 1].flatMap((step) => [
    { row: row + step, column },
    { row, column: column + step },
  ]);
}
