import type { IncomingMessage } from "node:http";
import type { Services } from "../../api/context";
import { unitsFor } from "../../api/cost/price";
import { checkLimit, limits } from "../../limits";
import type { Caller } from "../../players/caller";
import { stopping } from "../../refusal";
import type { RateLimit } from "../rate-limit";
import type { Checked, Gate, OperationRequest } from "./gate";
import { bytesFor, type Memory, SMALL_REQUEST_BYTES } from "./memory";
import type { Operation } from "./operation";

/** A request as a transport has it, before any of it is trusted. */
export interface Arrival {
  /** The HTTP request that brought it, or that opened its socket. */
  readonly http: IncomingMessage;
  readonly authorization: unknown;
  /** Gives its size in bytes once all of it is here. A large one is first counted in the operation's `upload`. */
  receive(): number | Promise<number>;
  /** Parses it. This is called again after a wait, so that a request is never held parsed while it waits. */
  read(): OperationRequest;
}

export interface Admitted extends Checked {
  readonly caller: Caller;
}

/** Decides which operations run, and when. Both transports call `admit`, and so behave alike. */
export class Admission {
  private readonly unanswered = new Set<Operation>();
  private onIdle?: () => void;

  constructor(
    private readonly rateLimit: RateLimit,
    private readonly services: Pick<Services, "players" | "scheduler">,
    private readonly gate: Gate,
    private readonly memory: Memory,
  ) {}

  /** Takes a request through every check that comes before it runs. Throws a `Refusal` or `RequestErrors`. */
  async admit(operation: Operation, arrival: Arrival): Promise<Admitted> {
    await this.rateLimit(arrival.http);
    const bytes = await arrival.receive();
    checkLimit(bytes, limits.requestBytes, "bytes in the request");
    const caller = await this.services.players.identify(arrival.authorization);
    operation.summary.player = caller.player?.id;

    // Most of a large request is text to be read, so room for that is taken now, while the request can still wait.
    let needed = bytesFor.request(bytes) + bytesFor.cost(unitsFor.reading(bytes));
    for (;;) {
      await operation.waitForRoom(needed);
      // Parsing a large request takes long enough to hold up others.
      if (bytes > SMALL_REQUEST_BYTES) await this.services.scheduler.takeTurn();
      const checked = this.checkIfRoom(operation, arrival, bytes);
      if (typeof checked !== "number") return this.accept(operation, Object.assign(checked, { caller }));
      needed = checked;
      this.memory.operations.release(operation.hold);
    }
  }

  dismiss(operation: Operation): void {
    if (this.unanswered.delete(operation) && this.unanswered.size === 0) this.onIdle?.();
  }

  checkOpen(): void {
    if (this.onIdle) throw stopping();
  }

  /** Refuses new operations, and resolves when the rest are answered. */
  drain(): Promise<void> {
    return new Promise((resolve) => {
      this.onIdle = resolve;
      if (this.unanswered.size === 0) resolve();
    });
  }

  /** Only parsing shows how much room a request needs. Where there is not that much, this gives the amount. */
  private checkIfRoom(operation: Operation, arrival: Arrival, bytes: number): Checked | number {
    const checked = this.gate.check(arrival.read());
    operation.summary.field = checked.field;
    operation.requestBytes = bytesFor.request(bytes) + checked.documentBytes;
    const needed = operation.requestBytes + bytesFor.cost(checked.baseCost);
    return this.memory.operations.tryGrowInTurn(operation.hold, needed) ? checked : needed;
  }

  private accept(operation: Operation, admitted: Admitted): Admitted {
    this.memory.uploads.release(operation.upload);
    // A subscription is let in even while stopping: an error would end it, where a closed socket is retried.
    if (admitted.type === "subscription") return admitted;
    this.checkOpen();
    this.unanswered.add(operation);
    return admitted;
  }
}
