import type { GraphQLFormattedError } from "graphql";

export type Details = Readonly<Record<string, unknown>>;

/**
 * The code is one of the API's, or the page's own: `OFFLINE` when no answer came, `TOKEN_NEEDED` when the server takes
 * neither the browser's token nor a guest, and `ABANDONED` when its dialog, visit or identity has ended.
 */
export class Failure extends Error {
  constructor(
    readonly code: string,
    readonly details: Details = {},
    /** The server's own, in English. */
    message = "",
  ) {
    super(message);
  }

  /** Takes an error of a reply or of the rules, which have the same `extensions`, or anything else that was thrown. */
  static from(error: unknown): Failure {
    if (error instanceof Failure) return error;
    const { message, extensions = {} } = error as GraphQLFormattedError;
    return new Failure(String(extensions.code), extensions, message);
  }

  /** A temporary failure is no outcome: the same call may succeed later, or may have succeeded already. */
  get temporary(): boolean {
    return ["OFFLINE", "UNAVAILABLE", "RATE_LIMITED"].includes(this.code);
  }

  /** Nobody is waiting for what was abandoned, and the page asks for a token in a place of its own. */
  get worthShowing(): boolean {
    return !["ABANDONED", "TOKEN_NEEDED"].includes(this.code);
  }

  get retryAfterMs(): number {
    return 1000 * Number(this.details.retryAfter ?? 0);
  }
}

export function hasCode(thrown: unknown, code: string): boolean {
  return Failure.from(thrown).code === code;
}

/** The API answers null for a session that does not exist. */
export function found<Value>(value: Value | null): Value {
  if (value === null) throw new Failure("NOT_FOUND");
  return value;
}
