import type { Failure } from "../api/failure";
import { formatNumber, language } from "../language";

// The server's message says all this in English, so only Korean needs it. It is put together from the error's
// `extensions`, because the wording of a message may change.

const REASONS: Partial<Record<string, string>> = {
  NO_PUZZLE: "퍼즐을 찾지 못했습니다. 입출력 예의 한 행이나 solution 호출을 붙여넣으세요.",
  SYNTAX: "괄호, 따옴표 또는 주석의 짝이 맞지 않습니다.",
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
  LEAVES_OUTLINE: "그 방향으로 가면 테두리를 벗어납니다.",
  AT_ITEM: "이미 아이템을 주웠습니다.",
  BAD_DOCUMENT: "내보낸 세션 파일이 아니거나, 내용이 바뀌었습니다.",
};

/** What is wrong and where, in the reader's language. Empty where the server's own message serves. */
export function describeCause({ details }: Failure): string {
  if (language !== "ko") return "";
  const { reason, limit, line, version, move, rectangle, row, column, x, y } = details as Partial<
    Record<string, string | number>
  >;
  const where = [
    line && `${line}번째 줄`,
    version && `버전 ${version}`,
    move && `${move}번째 수`,
    rectangle && `${rectangle}번째 직사각형`,
    row && (column ? `${row}행 ${column}열` : `${row}행`),
    x !== undefined && `(${x}, ${y})`,
  ].filter(Boolean);
  const what = limit ? `한도는 ${formatNumber(Number(limit))}입니다.` : REASONS[String(reason)];
  return [where.join(", "), what].filter(Boolean).join(": ");
}
