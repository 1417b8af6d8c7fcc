import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, createServer, type Server, type Socket } from "node:net";
import { constants } from "node:os";
import { createInterface } from "node:readline";
import { Child, type Command, type Exit } from "./child";
import { TimeLimit } from "./time-limit";
import { english } from "./words/english";
import type { Phrase, Words } from "./words/words";

const STARTUP_MS = 60_000;
const POLL_MS = 25;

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
  /** The error in any language, where the words are those of `check` and not of the solution's runtime. */
  readonly phrase?: Phrase;
  readonly line?: number | null;
  /** The line of the outermost call that led to `line`. */
  readonly outermostLine?: number;
  /** Addresses on the stack of compiled code, innermost first. */
  readonly frames?: readonly number[];
}

export interface Timeout {
  readonly timedOut: true;
}

export type Description = { readonly solutions: readonly Declaration[] } | RuntimeFailure | Timeout;

export interface Returned {
  /** A value that is not a number is given as text, as its language would print it. */
  readonly returned: number | string;
  /** It returned only when it was given more stack than its runtime gives by default. */
  readonly overflowsDefaultStack?: true;
}

export type Outcome = Returned | RuntimeFailure | Timeout;

export function failureFrom(phrase: Phrase): RuntimeFailure {
  return { error: phrase(english), phrase };
}

export function tellFailure({ error, phrase }: RuntimeFailure, words: Words): string {
  return phrase?.(words) ?? error;
}

/**
 * A running harness: the program, in the solution's language, that loads the solution afresh for each request.
 *
 * It connects to the loopback port in CHECK_PORT, and proves itself by sending CHECK_KEY as a line. Every language has
 * sockets on every system, and they leave standard input and output to the solution. Requests and replies are lines.
 * The request `describe` is answered with a `Description`, and `<index> <arguments as a JSON list>`, which calls the
 * solution at that index in the description, with an `Outcome`. A harness that forks answers with the `status` or the
 * number of the `signal` when its fork dies.
 *
 * Between loading the solution and calling it, a harness prints CHECK_KEY to both outputs. What follows is the case's.
 */
export class Harness {
  private death?: RuntimeFailure;
  private socket?: Socket;
  private settle: (reply: object) => void = () => {};

  private constructor(private readonly child: Child) {
    void child.ended.then((exit) => {
      this.socket?.destroy();
      this.death = failureOf(exit);
      this.settle(this.death);
    });
  }

  /** Waits until the harness is ready or has died, so that its start is not counted as the solution's time. */
  static async start(command: Command, keepOutput: boolean): Promise<Harness> {
    const server = createServer({ noDelay: true }).listen(0, "127.0.0.1");
    await once(server, "listening");
    const env = { ...command.env, CHECK_PORT: String((server.address() as AddressInfo).port), CHECK_KEY: randomUUID() };
    const child = new Child({ ...command, env }, keepOutput, env.CHECK_KEY);
    const harness = new Harness(child);
    const timer = setTimeout(() => void child.stop(), STARTUP_MS);
    await Promise.race([harness.accept(server, env.CHECK_KEY), child.ended]);
    clearTimeout(timer);
    server.close();
    return harness;
  }

  get alive(): boolean {
    return !this.death;
  }

  describe(timeoutMs: number): Promise<Description> {
    return this.ask("describe", timeoutMs);
  }

  call(solution: number, values: readonly unknown[], timeoutMs: number): Promise<Outcome> {
    return this.ask(`${solution} ${JSON.stringify(values)}`, timeoutMs);
  }

  /** Stops the harness, and gives what it printed since its last call began. */
  async stop(): Promise<string> {
    await this.child.stop();
    return this.child.output;
  }

  private accept(server: Server, key: string): Promise<void> {
    return new Promise((resolve) => {
      server.on("connection", (socket) => {
        // A socket fails when the harness dies, and `ended` already tells of that.
        const lines = createInterface({ input: socket.unref().on("error", () => {}) }).on("error", () => {});
        lines.once("line", (first) => {
          if (first !== key) return socket.destroy();
          this.socket = socket;
          lines.on("line", (line) => this.settle(readReply(line)));
          resolve();
        });
      });
    });
  }

  private async ask<Reply extends object>(request: string, timeoutMs: number): Promise<Reply | Timeout> {
    if (this.death) return this.death as Reply;
    const reply = await new Promise<object>((resolve) => {
      const limit = new TimeLimit(timeoutMs);
      const timer = setInterval(() => {
        // A reply that came while this process was held up is read first.
        if (limit.isReached()) setImmediate(() => settle({ timedOut: true }));
      }, POLL_MS);
      const settle = (settled: object): void => {
        clearInterval(timer);
        resolve(settled);
      };
      this.settle = settle;
      this.socket!.write(`${request}\n`);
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
    return failureFrom((words) => words.damagedHarness);
  }
}

function failureOf({ status, signal }: Exit): RuntimeFailure {
  return failureFrom((words) => (signal ? words.crashed(signal, words.signals[signal]) : words.endedProgram(status!)));
}
