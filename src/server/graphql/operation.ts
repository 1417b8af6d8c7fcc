import { setMaxListeners } from "node:events";
import type { Context } from "../../api/context";
import { Budget } from "../../api/cost/budget";
import { type Hold, noRoom } from "../../concurrency/allowance";
import type { Caller } from "../../players/caller";
import type { Endpoint } from "./endpoint";
import type { Checked } from "./gate";
import { bytesFor, DEAREST_REPLY_BYTES, SMALL_REPLY_BYTES } from "./memory";

/** The outcome of an operation that was given up because nobody was left to answer. */
export const CALLER_LEFT = "CALLER_LEFT";

/** What the metrics and the log are told of an operation. None of it is a caller's own text. */
export interface Summary {
  readonly transport: "http" | "websocket";
  /** The first field that it asks for, as the schema names it. */
  field: string;
  /** The code of its first error, or "OK". */
  outcome: string;
  player?: string;
}

/** One query, mutation or subscription, from its first byte until its last one is sent. It keeps count of its memory. */
export class Operation {
  readonly upload: Hold = { bytes: 0 };
  readonly hold: Hold = { bytes: 0 };
  readonly summary: Summary;
  /** What it holds apart from its reply. */
  requestBytes = 0;
  callerLeft = false;
  onLeave?: () => void;
  private readonly began = performance.now();
  private controller?: AbortController;

  constructor(
    private readonly endpoint: Endpoint,
    transport: Summary["transport"],
  ) {
    this.summary = { transport, field: "none", outcome: "OK" };
  }

  /** It aborts when the caller leaves. It is made on demand, because a move has no need of one. */
  signal(): AbortSignal {
    if (!this.controller) {
      this.controller = new AbortController();
      // Each plan in a reply listens, and Node.js would warn at the eleventh.
      setMaxListeners(0, this.controller.signal);
    }
    if (this.callerLeft) this.controller.abort();
    return this.controller.signal;
  }

  leave(): void {
    this.callerLeft = true;
    this.controller?.abort();
    this.onLeave?.();
  }

  async waitForRoom(bytes: number): Promise<void> {
    const { operations } = this.endpoint.memory;
    if (!operations.tryGrowInTurn(this.hold, bytes)) await operations.waitToGrow(this.hold, bytes, this.signal());
  }

  /** Counts this much for its reply, if there is room. A mutation cannot wait its turn, so it may pass those who do. */
  tryToHold(replyBytes: number, isMutation = false): boolean {
    const { operations } = this.endpoint.memory;
    const bytes = this.requestBytes + replyBytes;
    // A small reply is finished in a moment, so refusing it would free nothing.
    if (replyBytes <= SMALL_REPLY_BYTES) return true;
    return isMutation ? operations.tryGrow(this.hold, bytes) : operations.tryGrowInTurn(this.hold, bytes);
  }

  /**
   * Builds a reply, and counts its memory as it grows. A mutation that finds no room gets `RATE_LIMITED` as its
   * error. Anything else can safely be built again, so what was built of it is dropped and this gives undefined.
   */
  async tryToBuild<Reply>(
    { type, baseCost }: Pick<Checked, "type" | "baseCost">,
    caller: Caller,
    execute: (context: Context) => Promise<Reply> | Reply,
  ): Promise<Reply | undefined> {
    const { services } = this.endpoint;
    const isMutation = type === "mutation";
    let stopped = false;
    const hasRoom = (units: number): boolean =>
      !stopped && (isMutation || !this.callerLeft) && this.tryToHold(bytesFor.cost(units), isMutation);
    const budget = new Budget(baseCost, (units) => {
      stopped = !hasRoom(units);
      if (stopped) throw noRoom();
    });

    if (!hasRoom(baseCost)) return undefined;
    try {
      const reply = await execute({
        services,
        caller,
        budget,
        omitted: [],
        plainLists: [],
        signal: () => this.signal(),
      });
      return isMutation || !(stopped || this.callerLeft) ? reply : undefined;
    } finally {
      // After an error, parts of a reply that nobody will see may still be under way.
      stopped = true;
    }
  }

  /** Builds a reply. If memory runs short, it waits for room for the dearest reply there is and begins again. */
  async build<Reply>(
    checked: Checked,
    caller: Caller,
    execute: (context: Context) => Promise<Reply> | Reply,
  ): Promise<Reply> {
    for (;;) {
      const reply = await this.tryToBuild(checked, caller, execute);
      if (reply !== undefined) return reply;
      await this.waitForDearestReply();
    }
  }

  async waitForDearestReply(): Promise<void> {
    if (this.callerLeft) throw noRoom();
    this.endpoint.memory.operations.resize(this.hold, this.requestBytes);
    await this.waitForRoom(this.requestBytes + DEAREST_REPLY_BYTES);
  }

  /** From now on it holds only a reply that waits for its reader. `drop` closes that reader's connection. */
  awaitReader(replyBytes: number, drop: () => void): void {
    const { operations } = this.endpoint.memory;
    operations.resize(this.hold, replyBytes);
    operations.awaitClient(this.hold, drop);
  }

  releaseMemory(): void {
    const { uploads, operations } = this.endpoint.memory;
    uploads.release(this.upload);
    operations.release(this.hold);
  }

  end(): void {
    this.releaseMemory();
    this.endpoint.admission.dismiss(this);
    this.endpoint.observe?.(this.summary, performance.now() - this.began);
  }
}
