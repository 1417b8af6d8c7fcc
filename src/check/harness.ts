import { constants } from "node:os";
import { createInterface } from "node:readline";
import { Child, type Command, type Exit } from "./child";

/** A parameter of the user's `solution`. Python and JavaScript tell its name, and Java and C++ its shape. */
export interface DeclaredParameter {
  readonly name?: string;
  readonly shape?: string;
  readonly optional?: boolean;
  /** It takes all the remaining arguments. */
  readonly rest?: boolean;
}

/** One of the functions called `solution`. */
export interface Declaration {
  readonly parameters: readonly DeclaredParameter[];
  /** How other code calls it, where that takes more than its name, as in `new Solution().solution`. */
  readonly callee?: string;
}

/** The solution threw or crashed. */
export interface RuntimeFailure {
  readonly error: string;
  readonly line?: number | null;
  /** Addresses on the stack of compiled code, innermost first. */
  readonly frames?: readonly number[];
}

export interface Timeout {
  readonly timedOut: true;
}

export type Description = { readonly solutions: readonly Declaration[] } | RuntimeFailure | Timeout;

/** A returned value that is not a number is given as text, as its language would print it. */
export type Outcome = { readonly returned: number | string } | RuntimeFailure | Timeout;

const SIGNAL_MEANINGS: Record<string, string> = {
  SIGSEGV: "a bad memory access or too deep a recursion",
  SIGFPE: "a division by zero",
  SIGKILL: "killed from outside, perhaps for using too much memory",
};

/**
 * A running harness: the program, in the solution's language, that loads the solution afresh for each request.
 *
 * Requests and replies are lines on descriptor 3, which leaves standard input and output to the solution.
 * The request `describe` is answered with a `Description`, and `<index> <arguments as a JSON list>`, which calls the
 * solution at that place in the description, with an `Outcome`. A harness that forks answers with the `status` or the
 * number of the `signal` when its fork dies.
 */
export class Harness {
  alive = true;
  private readonly child: Child;
  private settle: (reply: object) => void = () => {};

  constructor(command: Command, keepOutput: boolean) {
    this.child = new Child(command, keepOutput);
    createInterface({ input: this.child.channel })
      .on("line", (line) => this.settle(readReply(line)))
      .on("error", () => {});
    void this.child.ended
      .then(failureOf, ({ message }: Error) => ({ error: message }))
      .then((failure) => {
        this.alive = false;
        this.settle(failure);
      });
  }

  describe(timeoutMs: number): Promise<Description> {
    return this.ask("describe", timeoutMs);
  }

  call(solution: number, values: readonly unknown[], timeoutMs: number): Promise<Outcome> {
    return this.ask(`${solution} ${JSON.stringify(values)}`, timeoutMs);
  }

  /** Stops the harness, and gives what it printed. */
  async stop(): Promise<string> {
    await this.child.stop();
    return this.child.output;
  }

  private async ask<Reply extends object>(request: string, timeoutMs: number): Promise<Reply | Timeout> {
    const reply = await new Promise<object>((resolve) => {
      const timer = setTimeout(() => resolve({ timedOut: true }), timeoutMs);
      this.settle = (settled) => {
        clearTimeout(timer);
        resolve(settled);
      };
      this.child.channel.write(`${request}\n`);
    });
    if ("timedOut" in reply) await this.stop();
    return reply as Reply | Timeout;
  }
}

function readReply(line: string): object {
  try {
    const reply = JSON.parse(line) as { status?: number; signal?: number };
    if (!("status" in reply || "signal" in reply)) return reply;
    const signal = Object.entries(constants.signals).find(([, number]) => number === reply.signal)?.[0];
    return { ...reply, ...failureOf({ status: reply.status, signal }) };
  } catch {
    return { error: "It damaged the program that was running it." };
  }
}

function failureOf({ status, signal }: Exit): RuntimeFailure {
  if (!signal) return { error: `It ended the program, with status ${status}, instead of returning.` };
  return { error: `It crashed with ${signal}${signal in SIGNAL_MEANINGS ? ` (${SIGNAL_MEANINGS[signal]})` : ""}.` };
}
