import type { Services } from "../../api/context";
import { QUICK_REPLY, unitsFor } from "../../api/cost/price";
import { checkLimit, limits } from "../../limits";
import type { Caller } from "../../players/caller";
import { stopping } from "../../refusal";
import type { RateLimit } from "../rate-limit";
import type { CheckedRequest, GraphqlRequest, RequestChecker } from "./check-request";
import type { Operation } from "./operation";
import { bytesFor, SMALL_REQUEST_BYTES } from "./reservation";

/**
 * Decides which operations run, and when. Both transports take an operation through `identify`, `waitToParse` and
 * `admit`, and so behave alike. Each step may throw a `Refusal` or `RequestErrors`.
 */
export class Admission {
  private readonly unanswered = new Set<Operation>();
  private onIdle?: () => void;

  constructor(
    private readonly rateLimit: RateLimit,
    private readonly services: Pick<Services, "players" | "scheduler">,
    private readonly checker: RequestChecker,
  ) {}

  async identify({ asker, summary }: Operation, authorization: unknown): Promise<Caller> {
    await this.rateLimit(asker.address);
    const caller = await this.services.players.identify(authorization);
    summary.player = caller.player?.id;
    asker.belongsTo(summary.player);
    return caller;
  }

  async waitToParse({ asker, reservation }: Operation, bytes: number): Promise<void> {
    checkLimit(bytes, limits.requestBytes, "bytes in the request", "REQUEST_TOO_LARGE");
    await reservation.waitToParse(bytes);
    if (bytes > SMALL_REQUEST_BYTES) await this.services.scheduler.takeTurn(asker);
  }

  /** A small request with a known query and a small reply, as a move is, waits for no turn. */
  async admit(operation: Operation, request: GraphqlRequest, bytes: number): Promise<CheckedRequest> {
    const { asker, reservation, summary } = operation;
    const { scheduler } = this.services;
    const isQuick = bytes <= SMALL_REQUEST_BYTES && this.checker.knows(request.query);
    if (!isQuick) await scheduler.yieldIfDue(asker);
    const checked = this.checker.check(request);
    summary.field = checked.field;
    if (checked.type !== "mutation") operation.onlyReads();

    reservation.parsed(bytesFor.request(bytes) + checked.bytes);
    // Most of a large request is text to be read, so room for that is taken now, while a mutation can still wait.
    await reservation.waitToReply(bytesFor.cost(Math.max(checked.baseCost, unitsFor.reading(bytes))));
    if (!isQuick || checked.baseCost > QUICK_REPLY) await scheduler.yieldIfDue(asker);

    // A subscription is let in even while stopping: an error would end it, where a closed socket is retried.
    if (checked.type === "subscription") return checked;
    this.checkOpen();
    this.unanswered.add(operation);
    return checked;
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
}
