import type { WarningCode } from "./warnings";

/** A warning's own message is in English. The page and `check` share these, and the library leaves them out. */
export const warningsInKorean: Readonly<Record<string, string>> = {
  BOARD_SIZE: "격자 크기가 문제의 제한사항을 벗어납니다.",
  SCRIPT_LENGTH: "스크립트가 문제의 제한사항보다 깁니다.",
  VALUE_RANGE: "문제의 범위를 벗어난 값이 있습니다.",
  EMPTY_PLACES: "창고에 처음부터 빈칸이 있습니다.",
  FLOATING_DOLLS: "공중에 떠 있는 인형이 있습니다.",
  RECTANGLE_COUNT: "직사각형이 문제의 제한사항보다 많습니다.",
  SHARED_COORDINATE: "x좌표나 y좌표가 같은 직사각형이 있습니다.",
  CONTAINED_RECTANGLE: "다른 직사각형에 완전히 포함된 직사각형이 있습니다.",
  ITEM_AT_START: "캐릭터와 아이템의 처음 위치가 같습니다.",
} satisfies Record<WarningCode, string>;
