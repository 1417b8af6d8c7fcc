export type RefusalCode =
  | "BAD_USER_INPUT"
  | "ILLEGAL_MOVE"
  | "WRONG_PUZZLE_KIND"
  | "NOT_FOUND"
  | "VERSION_CONFLICT"
  | "IDEMPOTENCY_CONFLICT"
  | "UNAUTHENTICATED"
  | "FORBIDDEN"
  | "LIMIT_EXCEEDED"
  | "RATE_LIMITED"
  | "UNAVAILABLE"
  | "DATA_DAMAGED";

/** These stand beside the code in an error's `extensions`, so that a program need not read the message. */
export type Details = Readonly<Record<string, number | string | undefined>>;

/** A failure whose message is meant for the caller. Any other error is logged and masked. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly details: Details = {},
  ) {
    super(message);
  }
}

export function badInput(message: string, details?: Details): Refusal {
  return new Refusal("BAD_USER_INPUT", message, details);
}

export function stopping(): Refusal {
  return new Refusal("UNAVAILABLE", "The server is stopping. Try again, with the same idempotencyKey.");
}

/** Nobody is left to read this. It is a refusal so that it is not logged as a fault. */
export function abandoned(): Refusal {
  return new Refusal("UNAVAILABLE", "The work was stopped, because its caller left.");
}

export function isRefusal(error: unknown, code: RefusalCode): error is Refusal {
  return error instanceof Refusal && error.code === code;
}

/** An outage says nothing about the call, which may be tried again as it is. */
export function isOutage(error: unknown): boolean {
  return isRefusal(error, "UNAVAILABLE");
}

const LONGEST_QUOTE = 40;

/** Shows a caller's text in a message: escaped, and cut so that a huge input makes no huge reply. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}
