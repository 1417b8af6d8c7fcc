import { join } from "node:path";
import { Piscina } from "piscina";
import { KeyedQueue } from "../concurrency/keyed-queue";
import { Abandoned, fromPlainRefusal, stopping } from "../refusal";
import { type PastedPuzzle, readPasted, toPastedPuzzle } from "./read-pasted";
import type { read } from "./worker";

/** The hardest text of this length takes a twentieth of a second. A longer one can take ten times that. */
const SHORT_TEXT = 4_096;
/** The pool never answers for a thread that dies while it starts, and every later text would wait behind that one. */
const DEADLINE_MS = 30_000;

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
  /** Texts wait here, because those in the pool's own queue would be left there if its thread died. */
  private readonly turns = new KeyedQueue<"worker">();
  private closed = false;

  async read(text: string, callerLeft: AbortSignal): Promise<PastedPuzzle[]> {
    if (text.length <= SHORT_TEXT) return readPasted(text);
    return this.operations.run(callerLeft, () => this.turns.run("worker", () => this.readInWorker(text, callerLeft)));
  }

  close(): Promise<void> {
    this.closed = true;
    return this.pool.destroy();
  }

  private async readInWorker(text: string, callerLeft: AbortSignal): Promise<PastedPuzzle[]> {
    if (this.closed) throw stopping();
    if (callerLeft.aborted) throw new Abandoned();
    const signal = AbortSignal.timeout(DEADLINE_MS);
    const found = (await this.pool.run(text, { name: "read", signal }).catch((error: unknown) => {
      throw this.closed ? stopping() : error;
    })) as ReturnType<typeof read>;
    if (Array.isArray(found)) return found.map(toPastedPuzzle);
    throw fromPlainRefusal(found);
  }
}
