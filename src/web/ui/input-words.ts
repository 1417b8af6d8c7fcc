// What is wrong with a puzzle or a pasted text. The server's message says it in English, so only Korean is here.
import type { Details } from "../api/failure";

/** By an error's `syntax` or `reason`, or by a warning's code. `{limit}` stands for the limit. */
const FAULTS: Partial<Record<string, string>> = {
  NO_PUZZLE: "퍼즐을 찾지 못했습니다. 입출력 예의 한 행이나 solution 호출을 붙여넣으세요.",
  SYNTAX: "형식이 맞지 않아 읽을 수 없습니다.",
  BRACKET: "괄호의 짝이 맞지 않습니다.",
  COMMENT: "주석이 닫히지 않았습니다.",
  COMMA: "목록에 쉼표가 빠졌거나 겹쳤습니다.",
  ITEM: "목록에 숫자나 따옴표로 묶은 문자열이 아닌 것이 있습니다. 줄임표 없이 값을 모두 적어 주세요.",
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

  BOARD_SIZE: "격자 크기가 문제의 제한사항을 벗어납니다.",
  SCRIPT_LENGTH: "스크립트가 문제의 제한사항보다 깁니다.",
  VALUE_RANGE: "문제의 범위를 벗어난 값이 있습니다.",
  EMPTY_PLACES: "창고에 처음부터 빈칸이 있습니다.",
  FLOATING_DOLLS: "공중에 떠 있는 인형이 있습니다.",
  RECTANGLE_COUNT: "직사각형이 문제의 제한사항보다 많습니다.",
  SHARED_COORDINATE: "x좌표나 y좌표가 같은 직사각형이 있습니다.",
  CONTAINED_RECTANGLE: "다른 직사각형에 완전히 포함된 직사각형이 있습니다.",
  ITEM_AT_START: "캐릭터와 아이템의 처음 위치가 같습니다.",
};

const COORDINATE_LIMIT = "좌표는 0 이상 {limit} 이하여야 합니다.";

export function faultInKorean(details: Details): string {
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
  return [where.join(", "), what].filter(Boolean).join(": ");
}
