// What is wrong with a puzzle or a pasted text. A refusal's own message is in English, so only Korean is here.
// The page and `check` share it, and the library leaves it out.
import { formatCount } from "../limits";

/** By a refusal's `syntax` or `reason`. `{limit}` stands for the limit. */
const FAULTS: Partial<Record<string, string>> = {
  NO_PUZZLE: "퍼즐을 찾지 못했습니다. 입출력 예의 한 행이나 solution 호출을 붙여넣으세요.",
  NOT_UTF8: "UTF-8로 저장된 글이 아닙니다. UTF-8로 저장해 주세요.",
  SYNTAX: "형식이 맞지 않아 읽을 수 없습니다.",
  BRACKET: "괄호의 짝이 맞지 않습니다.",
  COMMENT: "주석이 닫히지 않았습니다.",
  COMMA: "목록에 쉼표가 빠졌거나 겹쳤습니다.",
  ITEM: "목록에 숫자나 따옴표로 묶은 문자열이 아닌 것이 있습니다. 줄임표 없이 값을 모두 적어 주세요.",
  QUOTE: "따옴표의 짝이 맞지 않습니다. 빠진 따옴표가 없는지 확인해 주세요.",
  NUMBER: "쓸 수 없는 숫자입니다. 소수점 없이, 너무 크지 않은 정수로 적어 주세요.",
  COUNT: "적어 둔 개수와 그 뒤에 나오는 요청이나 열 번호의 개수가 다릅니다.",
  ROW: "이 줄을 퍼즐의 한 행으로 읽을 수 없습니다.",
  SIZE: "크기를 적은 줄이 그 아래 격자의 크기와 다릅니다.",
  MISSING_ARGUMENT: "인자의 개수나 모양이 문제와 맞지 않습니다.",
  UNREADABLE_VALUE: "코드를 실행해야 알 수 있는 값입니다. 값을 그대로 적어 주세요.",
  UNCLEAR_EXPECTED: "기댓값이 무엇인지 분명하지 않습니다.",
  AMBIGUOUS: "여러 가지로 읽을 수 있습니다. 인자에 이름을 붙이거나 한 줄에 케이스 하나만 적어 주세요.",
  RAGGED_ROWS: "첫 행과 길이가 다릅니다. 모든 행의 길이가 같아야 합니다.",
  EMPTY_BOARD: "격자나 직사각형 목록이 비어 있습니다.",
  BAD_CELL: "쓸 수 없는 값입니다. 창고에는 알파벳과 점만, 인형뽑기에는 0 이상의 정수만 쓸 수 있습니다.",
  BAD_MOVE: "쓸 수 없는 수입니다. 창고의 요청은 A나 AA 꼴이고, 인형뽑기의 열 번호는 격자 안에 있어야 합니다.",
  BAD_RECTANGLE: "[왼쪽, 아래, 오른쪽, 위]의 네 좌표로 적어야 하며, 넓이가 있어야 합니다.",
  RECTANGLES_APART: "첫 직사각형과 떨어져 있습니다. 모두 하나의 도형으로 이어져야 합니다.",
  OUTLINE_TOUCHES: "테두리가 꼭짓점에서 맞닿아 갈 길이 분명하지 않습니다.",
  OFF_OUTLINE: "캐릭터와 아이템은 바깥쪽 테두리 위에 있어야 합니다.",

  BOARD_TOO_LARGE: "격자는 {limit}행 {limit}열을 넘을 수 없습니다.",
  SCRIPT_TOO_LONG: "스크립트는 {limit}수를 넘을 수 없습니다.",
  TOO_MANY_RECTANGLES: "직사각형은 {limit}개를 넘을 수 없습니다.",
  TOO_MANY_PUZZLES: "한 번에 붙여넣을 수 있는 퍼즐은 {limit}개까지입니다.",
  TOO_DEEP: "괄호는 {limit}겹까지만 겹칠 수 있습니다.",
  TEXT_TOO_LONG: "글이 너무 깁니다. 테스트 케이스만 붙여넣으세요.",
};

const COORDINATE_LIMIT = "좌표는 0 이상 {limit} 이하여야 합니다.";

/** Says where and what, as far as a refusal's details tell. */
export function faultInKorean(details: Readonly<Record<string, unknown>>): string {
  const { reason, syntax, limit, line, move, rectangle, row, column, x, y } = details as Partial<
    Record<string, string | number>
  >;
  const where = [
    line && `${line}번째 줄`,
    move && `${move}번째 수`,
    rectangle && `${rectangle}번째 직사각형`,
    row && (column ? `${row}행 ${column}열` : `${row}행`),
    x !== undefined && `(${x}, ${y})`,
  ].filter(Boolean);
  const what = rectangle && limit ? COORDINATE_LIMIT : (FAULTS[String(syntax)] ?? FAULTS[String(reason)]);
  return [where.join(", "), what?.replaceAll("{limit}", formatCount(Number(limit)))].filter(Boolean).join(": ");
}
