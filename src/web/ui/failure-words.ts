// A failure is worded from its code and `extensions`. The server's message is shown only where it is about the user's
// own input, since the others are written for programmers.
import { faultInKorean } from "../../puzzles/refusals-in-korean";
import type { Warning } from "../../puzzles/rules";
import { warningsInKorean } from "../../puzzles/warnings-in-korean";
import type { Failure } from "../api/failure";
import { formatCount, language, translated } from "../language";

type Wordings = Partial<Record<string, string>>;

const CODES: Wordings = translated({
  en: {
    BAD_USER_INPUT: "That input cannot be used.",
    ILLEGAL_MOVE: "That move is not possible here.",
    NOT_FOUND: "This session does not exist, or has been deleted.",
    VERSION_CONFLICT: "The session was changed elsewhere first, and the board shows what the server has.",
    UNAUTHENTICATED: "This server does not know that key.",
    TOKEN_NEEDED: "That needs a key that this server knows.",
    FORBIDDEN: "You are not allowed to do that.",
    LIMIT_EXCEEDED: "That is past one of the server’s limits.",
    RATE_LIMITED: "The server is getting too many requests.",
    UNAVAILABLE: "The server cannot do that right now.",
    DATA_DAMAGED: "This session’s stored history is damaged. Tell whoever runs the server.",
    OFFLINE: "The server does not answer.",
  },
  ko: {
    BAD_USER_INPUT: "입력이 올바르지 않습니다.",
    ILLEGAL_MOVE: "지금은 그렇게 움직일 수 없습니다.",
    NOT_FOUND: "없거나 삭제된 세션입니다.",
    VERSION_CONFLICT: "다른 곳에서 세션이 먼저 바뀌어, 서버에 저장된 상태를 보여 줍니다.",
    UNAUTHENTICATED: "이 서버에 없는 키입니다.",
    TOKEN_NEEDED: "이 서버에서 쓸 수 있는 키가 있어야 합니다.",
    FORBIDDEN: "권한이 없습니다.",
    LIMIT_EXCEEDED: "서버가 허용하는 한도를 넘었습니다.",
    RATE_LIMITED: "요청이 너무 많습니다.",
    UNAVAILABLE: "서버가 지금은 처리할 수 없습니다.",
    DATA_DAMAGED: "이 세션의 저장된 기록이 손상되었습니다. 서버 운영자에게 알려 주세요.",
    OFFLINE: "서버가 응답하지 않습니다.",
  },
});

/** Each of these says all that there is to say. `{limit}` stands for the limit. */
const REASONS: Wordings = translated({
  en: {
    LEAVES_OUTLINE: "The outline does not lead that way from here.",
    AT_ITEM: "The item is picked up, so the walk is over.",
    SCRIPT_OVER: "The script has no move left.",
    NOTHING_TO_UNDO: "There is nothing to undo.",
    NOTHING_TO_REDO: "There is nothing to redo.",
    WATCH_ONLY: "You can only watch this session. Fork it to play on.",
    IN_THE_PAST: "This is an earlier version. To play on, go back to now or fork from here.",
    BAD_DOCUMENT: "That file is not an exported session, or has been changed since.",
    TOO_LARGE_TO_PLAN: "Hints are given only for boards of up to {limit} rows and {limit} columns.",
    TOO_MANY_EVENTS: "A session holds at most {limit} versions. To play on, fork an earlier one.",
    TOO_MANY_SESSIONS: "This server keeps at most {limit} sessions for you. Delete one to make room.",
    DATABASE_FULL: "The server’s storage is full. Tell whoever runs the server.",
    REQUEST_TOO_LARGE: "That is too large to send. The limit is {limit} bytes.",
  },
  ko: {
    LEAVES_OUTLINE: "그 방향으로 가면 테두리를 벗어납니다.",
    AT_ITEM: "이미 아이템을 주웠습니다.",
    SCRIPT_OVER: "스크립트에 남은 수가 없습니다.",
    NOTHING_TO_UNDO: "되돌릴 기록이 없습니다.",
    NOTHING_TO_REDO: "다시 실행할 기록이 없습니다.",
    WATCH_ONLY: "관전만 할 수 있는 세션입니다. 이어서 풀려면 복제하세요.",
    IN_THE_PAST: "지난 버전을 보고 있습니다. 이어서 풀려면 현재로 돌아가거나 여기서 복제하세요.",
    BAD_DOCUMENT: "내보낸 세션 파일이 아니거나, 내용이 바뀌었습니다.",
    TOO_LARGE_TO_PLAN: "힌트는 {limit}행 {limit}열 이하의 격자에서만 볼 수 있습니다.",
    TOO_MANY_EVENTS: "한 세션의 버전은 {limit}개를 넘을 수 없습니다. 이어서 풀려면 이전 버전에서 복제하세요.",
    TOO_MANY_SESSIONS: "이 서버에는 세션을 {limit}개까지 저장할 수 있습니다. 하나를 삭제해 주세요.",
    DATABASE_FULL: "서버의 저장 공간이 가득 찼습니다. 서버 운영자에게 알려 주세요.",
    REQUEST_TOO_LARGE: "한 번에 보낼 수 있는 크기({limit}바이트)를 넘었습니다.",
  },
});

const words = translated({ en: { unexpected: "Something went wrong." }, ko: { unexpected: "문제가 발생했습니다." } });

interface Description {
  readonly text: string;
  /** In the server's own words. */
  readonly detail?: string;
}

export function describeFailure({ code, details, message }: Failure): Description {
  const withLimit = (text: string): string => text.replaceAll("{limit}", formatCount(Number(details.limit)));
  const [reason, text] = [REASONS[String(details.reason)], CODES[code]];
  if (reason) return { text: withLimit(reason) };
  if (!text) return { text: words.unexpected, detail: message };
  if (code !== "BAD_USER_INPUT" && code !== "LIMIT_EXCEEDED") return { text };
  return { text: language === "ko" ? `${text} ${faultInKorean(details)}` : text, detail: message };
}

export function describeWarning({ code, message }: Warning): Description {
  return language === "ko" ? { text: warningsInKorean[code], detail: message } : { text: message };
}
