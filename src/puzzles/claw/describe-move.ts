import { inEachLanguage, type Language, type PlayedMove } from "../words";
import type { ClawPuzzle } from "./types";

const wordings = inEachLanguage({
  en: {
    popped: (column: number, doll: number, top?: number) =>
      `Column ${column} gave doll ${doll}, which matched the top of the basket. A pair of doll ${doll} vanished, and counts as 2. ` +
      (top ? `Doll ${top} is on top now.` : "The basket is empty now."),
    dropped: (column: number, doll: number, under?: number) =>
      `Doll ${doll} went into the basket. It came from column ${column}, and ` +
      (under ? `does not match doll ${under} under it.` : "has nothing under it to match."),
    missed: (column: number) =>
      `Column ${column} was empty, so nothing went into the basket. It still counts as a move.`,
  },
  ko: {
    popped: (column, doll, top) =>
      `${column}열에서 뽑은 ${doll}번 인형이 바구니 맨 위의 인형과 같아 둘 다 사라졌습니다. 2개로 셉니다. ` +
      (top ? `이제 맨 위는 ${top}번 인형입니다.` : "이제 바구니가 비었습니다."),
    dropped: (column, doll, under) =>
      `${column}열의 ${doll}번 인형을 바구니에 담았습니다. ` +
      (under ? `바로 아래의 ${under}번 인형과 달라 그대로 쌓입니다.` : "아래에 짝이 될 인형이 없습니다."),
    missed: (column) => `${column}열이 비어 있어 아무것도 담지 않았습니다. 그래도 한 수로 셉니다.`,
  },
});

export function describeMove({ before, after }: PlayedMove<ClawPuzzle>, language: Language): string {
  const words = wordings[language];
  const { column, doll, popped } = after.lastMove!;
  if (doll === null) return words.missed(column);
  return popped ? words.popped(column, doll, after.basket.at(-1)) : words.dropped(column, doll, before.basket.at(-1));
}
