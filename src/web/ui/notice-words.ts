import { translated } from "../language";

const failures = translated({
  en: {
    BAD_USER_INPUT: "That input cannot be used.",
    ILLEGAL_MOVE: "That move is not possible here.",
    WRONG_PUZZLE_KIND: "That move belongs to another puzzle.",
    NOT_FOUND: "This session does not exist, or has been deleted.",
    VERSION_CONFLICT: "The session has changed in the meantime.",
    IDEMPOTENCY_CONFLICT: "That request clashes with an earlier one.",
    UNAUTHENTICATED: "The server does not know this player.",
    FORBIDDEN: "You are not allowed to do that.",
    LIMIT_EXCEEDED: "That is past one of the server’s limits.",
    RATE_LIMITED: "The server is getting too many requests.",
    UNAVAILABLE: "The server cannot do that right now.",
    DATA_DAMAGED: "This session’s stored history is damaged. Tell whoever runs the server.",
    OFFLINE: "The server does not answer.",
    KEY_NEEDED: "That needs a key.",
    UNKNOWN_KEY: "This server does not know that key. Check that it was copied whole.",
    other: "Something went wrong.",
  },
  ko: {
    BAD_USER_INPUT: "입력이 올바르지 않습니다.",
    ILLEGAL_MOVE: "지금은 그렇게 움직일 수 없습니다.",
    WRONG_PUZZLE_KIND: "이 퍼즐에서는 쓸 수 없는 동작입니다.",
    NOT_FOUND: "없거나 삭제된 세션입니다.",
    VERSION_CONFLICT: "그사이 세션이 바뀌었습니다.",
    IDEMPOTENCY_CONFLICT: "앞서 보낸 요청과 충돌합니다.",
    UNAUTHENTICATED: "플레이어를 확인할 수 없습니다.",
    FORBIDDEN: "권한이 없습니다.",
    LIMIT_EXCEEDED: "서버가 허용하는 한도를 넘었습니다.",
    RATE_LIMITED: "요청이 너무 많습니다.",
    UNAVAILABLE: "서버가 지금은 처리할 수 없습니다.",
    DATA_DAMAGED: "이 세션의 저장된 기록이 손상되었습니다. 서버 운영자에게 알려 주세요.",
    OFFLINE: "서버가 응답하지 않습니다.",
    KEY_NEEDED: "키가 있어야 합니다.",
    UNKNOWN_KEY: "이 서버에 없는 키입니다. 빠짐없이 복사했는지 확인해 주세요.",
    other: "문제가 발생했습니다.",
  },
});

const warnings = translated({
  en: {
    BOARD_SIZE: "The board is not of a size that the problem allows.",
    SCRIPT_LENGTH: "The script is longer than the problem allows.",
    VALUE_RANGE: "A value is outside the problem’s range.",
    EMPTY_PLACES: "The warehouse starts with empty places.",
    FLOATING_DOLLS: "A doll floats over a gap.",
    RECTANGLE_COUNT: "There are more rectangles than the problem allows.",
    SHARED_COORDINATE: "Two rectangles share a coordinate.",
    CONTAINED_RECTANGLE: "One rectangle lies inside another.",
    ITEM_AT_START: "The character starts on the item.",
    other: "This breaks a constraint of the problem.",
  },
  ko: {
    BOARD_SIZE: "격자 크기가 문제의 제한사항을 벗어납니다.",
    SCRIPT_LENGTH: "스크립트가 문제의 제한사항보다 깁니다.",
    VALUE_RANGE: "문제의 범위를 벗어난 값이 있습니다.",
    EMPTY_PLACES: "창고에 처음부터 빈칸이 있습니다.",
    FLOATING_DOLLS: "공중에 떠 있는 인형이 있습니다.",
    RECTANGLE_COUNT: "직사각형이 문제의 제한사항보다 많습니다.",
    SHARED_COORDINATE: "x좌표나 y좌표가 같은 직사각형이 있습니다.",
    CONTAINED_RECTANGLE: "다른 직사각형에 완전히 포함된 직사각형이 있습니다.",
    ITEM_AT_START: "캐릭터와 아이템의 처음 위치가 같습니다.",
    other: "문제의 제한사항에 어긋납니다.",
  },
});

function byCode(wordings: { other: string } & Partial<Record<string, string>>): (code: string) => string {
  return (code) => wordings[code] ?? wordings.other;
}

export const describeFailure = byCode(failures);
export const describeWarning = byCode(warnings);
