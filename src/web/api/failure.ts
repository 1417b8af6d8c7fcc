import type { GraphQLFormattedError } from "graphql";

/** One of the API's error codes, or `OFFLINE` when no answer came. The message is the server's, in English. */
export class Failure extends Error {
  constructor(
    readonly code: string,
    message = "",
    readonly retryAfterSeconds = 0,
  ) {
    super(message);
  }

  static fromReply({ message, extensions }: GraphQLFormattedError): Failure {
    return new Failure(String(extensions?.code), message, Number(extensions?.retryAfter ?? 0));
  }

  static from(thrown: unknown): Failure {
    return thrown instanceof Failure ? thrown : new Failure("UNEXPECTED", String(thrown));
  }

  get temporary(): boolean {
    return ["OFFLINE", "UNAVAILABLE", "RATE_LIMITED"].includes(this.code);
  }
}

/** The API answers null for a session that does not exist. */
export function found<Value>(value: Value | null): Value {
  if (value === null) throw new Failure("NOT_FOUND");
  return value;
}
