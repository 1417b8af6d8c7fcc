import type { GraphQLFormattedError } from "graphql";

/**
 * The code is one of the API's, or the page's own: `OFFLINE` when no answer came, `KEY_NEEDED` when sign-up is closed,
 * and `ABANDONED` when nobody wants the answer any more. The message is the server's, in English.
 */
export class Failure extends Error {
  constructor(
    readonly code: string,
    message = "",
    readonly details: Readonly<Record<string, unknown>> = {},
  ) {
    super(message);
  }

  static fromReply({ message, extensions }: GraphQLFormattedError): Failure {
    return new Failure(String(extensions?.code), message, extensions);
  }

  static from(thrown: unknown): Failure {
    return thrown instanceof Failure ? thrown : new Failure("UNEXPECTED", String(thrown));
  }

  /** A temporary failure is no outcome: the same call may succeed later, or may have succeeded already. */
  get temporary(): boolean {
    return ["OFFLINE", "UNAVAILABLE", "RATE_LIMITED"].includes(this.code);
  }

  /** Nobody is waiting for what was abandoned, and the page asks for a key in a place of its own. */
  get worthShowing(): boolean {
    return !["ABANDONED", "KEY_NEEDED"].includes(this.code);
  }

  get retryAfterMs(): number {
    return 1000 * Number(this.details.retryAfter ?? 0);
  }
}

/** The API answers null for a session that does not exist. */
export function found<Value>(value: Value | null): Value {
  if (value === null) throw new Failure("NOT_FOUND");
  return value;
}
