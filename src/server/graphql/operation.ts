import type { Context } from "../../api/context";
import { Budget, type Room } from "../../api/cost/budget";
import type { Estimate } from "../../api/cost/estimate";
import { Requester } from "../../concurrency/requester";
import { busy } from "../../concurrency/fair-queue";
import { limits } from "../../limits";
import type { Caller } from "../../players/caller";
import { Abandoned } from "../../refusal";
import type { Endpoint } from "../endpoint";
import type { Execute, Executable, Reply } from "./execute";
import { bytesFor, Reservation } from "./reservation";

/** The outcome of an operation that was given up because nobody was left to answer. */
export const CALLER_LEFT = "CALLER_LEFT";
const ABANDONED = new Abandoned();

/** What the metrics and the log are told of an operation. None of it is a caller's own text. */
export interface Summary {
  readonly transport: "http" | "websocket";
  /** The first field that it asks for, as the schema names it. */
  field: string;
  /** The code of its first error, or "OK". */
  outcome: string;
  player?: string;
}

/** One query, mutation or subscription, from its first byte until its last one is sent. */
export class Operation {
  readonly requester: Requester;
  readonly reservation: Reservation;
  readonly summary: Summary;
  callerLeft = false;
  private mayWrite = true;
  private readonly began = performance.now();

  constructor(
    private readonly endpoint: Endpoint,
    transport: Summary["transport"],
    address: string,
    private readonly messageId?: string,
  ) {
    this.requester = new Requester(address);
    this.reservation = new Reservation(endpoint.memory, this.requester);
    this.summary = { transport, field: "none", outcome: "OK" };
  }

  /** A mutation goes on without its caller, so that a move is never skipped between two others. Anything else stops. */
  leave(): void {
    this.callerLeft = true;
    if (!this.mayWrite) this.requester.stop(ABANDONED);
  }

  onlyReads(): void {
    this.mayWrite = false;
    if (this.callerLeft) this.leave();
  }

  /** If memory runs short, it drops what was built, waits for room for the largest reply there is, and begins again. */
  async reply(execute: Execute, request: Executable, caller: Caller): Promise<Reply> {
    for (;;) {
      const reply = await this.tryToReply((context) => execute(request, context), request.baseCost, caller);
      if (reply !== "no room") return reply;
      await this.waitForLargestReply();
    }
  }

  /** Builds a reply, and counts its memory as it grows. A mutation cannot begin again, so it gets an error instead. */
  async tryToReply(
    build: (context: Context) => Promise<Reply>,
    baseCost: Estimate,
    caller: Caller,
  ): Promise<Reply | "no room"> {
    const { requester, reservation, mayWrite } = this;
    const hasRoom = (units: number): boolean =>
      (mayWrite || !requester.stopped) && reservation.tryToReply(bytesFor.cost(units), !mayWrite);
    if (!mayWrite && !hasRoom(baseCost.units - baseCost.searchUnits)) return "no room";

    let isOpen = true;
    const room: Room = {
      take(units) {
        isOpen &&= hasRoom(units);
        if (!isOpen) throw busy();
      },
      async waitFor(units) {
        if (mayWrite && !hasRoom(units)) await reservation.waitToGrowReply(bytesFor.cost(units));
      },
    };
    const context: Context = {
      services: this.endpoint.services,
      caller,
      requester,
      budget: new Budget(baseCost.units, room, baseCost.searchUnits),
      messageId: this.messageId,
      omitted: [],
      plainLists: [],
    };
    const reply = await build(context);
    const isWhole = isOpen && !requester.stopped;
    // After an error, parts of a reply that nobody will see may still be under way.
    isOpen = false;
    return mayWrite || isWhole ? reply : "no room";
  }

  async waitForLargestReply(): Promise<void> {
    if (this.requester.stopped) throw this.requester.stopped;
    await this.reservation.waitToReply(bytesFor.cost(limits.cost));
  }

  end(): void {
    const { admission, metrics, logger } = this.endpoint;
    this.requester.stop(ABANDONED);
    this.reservation.release();
    admission.dismiss(this);
    const milliseconds = performance.now() - this.began;
    metrics?.countOperation(this.summary, milliseconds);
    logger.debug({ ...this.summary, milliseconds: Math.round(milliseconds * 10) / 10 }, "An operation ended");
  }
}
