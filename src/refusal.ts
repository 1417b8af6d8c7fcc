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

/** Stops work whose caller has left. Nobody reads it, and it is a refusal only so that it is not logged as a fault. */
export class Abandoned extends Refusal {
  constructor() {
    super("UNAVAILABLE", "The work was stopped, because its caller left.");
  }
}

/** An error loses its code on the way to another thread, so a refusal goes there in this form. */
export type PlainRefusal = Pick<Refusal, "code" | "message" | "details">;

/** Any other error is thrown again. */
export function toPlainRefusal(error: unknown): PlainRefusal {
  if (!(error instanceof Refusal)) throw error;
  return { code: error.code, message: error.message, details: error.details };
}

export function fromPlainRefusal({ code, message, details }: PlainRefusal): Refusal {
  return new Refusal(code, message, details);
}

export function isRefusal(error: unknown, code: RefusalCode): error is Refusal {
  return error instanceof Refusal && error.code === code;
}

/** An outage says nothing about the call, and would fail any other call too. */
export function isOutage(error: unknown): boolean {
  return isRefusal(error, "UNAVAILABLE") && !(error instanceof Abandoned);
}

const LONGEST_QUOTE = 40;

/** Shows a caller's text in a message: escaped, and cut so that a huge input makes no huge reply. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}
