import { join } from "node:path";
import { Piscina } from "piscina";
import { KeyedQueue } from "../concurrency/keyed-queue";
import { catalog } from "../puzzles/catalog";
import { abandoned, Refusal, stopping } from "../refusal";
import { type PastedPuzzle, readPasted } from "./read-pasted";
import type { FoundPuzzle, Outcome } from "./worker";

/** The hardest text of this length takes a twentieth of a second. A longer one can take ten times that. */
const SHORT_TEXT = 4_096;

/** Reads pasted text for a server. A long text is read on another thread, so that it never holds up a move. */
export class PasteReader {
  private readonly pool = new Piscina({
    filename: join(__dirname, "worker.js"),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 10_000,
  });
  /** The texts of one operation go one at a time, so that other callers' texts get in between them. */
  private readonly operations = new KeyedQueue<AbortSignal>();
  private closed = false;

  async read(text: string, callerLeft: AbortSignal): Promise<PastedPuzzle[]> {
    if (text.length <= SHORT_TEXT) return readPasted(text);
    const found = await this.operations.run(callerLeft, () => this.readInWorker(text, callerLeft));
    return valueOf(found).map(toPastedPuzzle);
  }

  close(): Promise<void> {
    this.closed = true;
    return this.pool.destroy();
  }

  private async readInWorker(text: string, callerLeft: AbortSignal): Promise<Outcome<FoundPuzzle[]>> {
    if (this.closed) throw stopping();
    if (callerLeft.aborted) throw abandoned();
    try {
      return (await this.pool.run(text, { name: "read" })) as Outcome<FoundPuzzle[]>;
    } catch (error) {
      throw this.closed ? stopping() : error;
    }
  }
}

function toPastedPuzzle({ expected, line, puzzle }: FoundPuzzle): PastedPuzzle {
  return {
    expected,
    line,
    create() {
      const { kind, input } = valueOf(puzzle);
      return catalog[kind].create(input);
    },
  };
}

function valueOf<Value>(outcome: Outcome<Value>): Value {
  if ("value" in outcome) return outcome.value;
  const { code, message, details } = outcome.refusal;
  throw new Refusal(code, message, details);
}
