import type { TextDecoder } from "node:util";
import { z } from "zod";
import type { Services } from "../../api/context";
import { QUICK_REPLY, unitsFor } from "../../api/cost/price";
import { checkLimit, limits } from "../../limits";
import type { Caller } from "../../players/caller";
import type { Login } from "../../players/players";
import { stopping } from "../../refusal";
import type { RateLimit } from "../rate-limit";
import type { CheckedRequest, GraphqlRequest, RequestChecker } from "./check-request";
import { notARequest, RequestErrors, unreadable } from "./errors";
import type { Operation } from "./operation";
import { bytesFor, SMALL_REQUEST_BYTES } from "./reservation";

/** A request as it was sent. In a socket's message it is the member that `within` names. */
export interface RawRequest {
  readonly data: Buffer;
  readonly decoder?: TextDecoder;
  readonly within?: string;
}

const members = z.custom<Record<string, unknown>>((value) => typeof value === "object" && !Array.isArray(value));
const requestSchema = z.object({
  query: z.string().optional(),
  operationName: z.string().nullish(),
  variables: members.nullish(),
  extensions: members.nullish(),
});

/** Decides which operations run, and when. Both transports call `identify` and then `admit`, and so behave alike. */
export class Admission {
  private readonly unanswered = new Set<Operation>();
  private onIdle?: () => void;

  constructor(
    private readonly rateLimit: RateLimit,
    private readonly services: Services,
    readonly checker: RequestChecker,
  ) {}

  async identify({ requester, summary }: Operation, login: Login): Promise<Caller> {
    this.rateLimit(requester.address);
    const caller = await this.services.players.identify(login);
    summary.player = caller.player?.id;
    requester.belongsTo(summary.player);
    return caller;
  }

  /** A small request with a known query and a small reply, as a move is, waits for no turn. */
  async admit(operation: Operation, raw: RawRequest): Promise<CheckedRequest> {
    const { requester, reservation, summary } = operation;
    const { scheduler } = this.services;
    const bytes = raw.data.length;
    checkLimit(bytes, limits.requestBytes, "bytes in the request", "REQUEST_TOO_LARGE");
    // The turn comes first, so that a large request does not hold its room for parsing while it waits for one.
    const isLarge = bytes > SMALL_REQUEST_BYTES;
    if (isLarge) await scheduler.takeTurn(requester);
    await reservation.waitToParse(bytes);
    if (isLarge) await scheduler.yieldIfDue(requester);
    const request = await this.parse(operation, raw);
    reservation.foundQuery(bytes, request.query.length);

    const isQuick = !isLarge && this.checker.knows(request.query);
    if (!isQuick) await scheduler.yieldIfDue(requester);
    const checked = this.checker.check(request);
    summary.field = checked.field;
    if (checked.type !== "mutation") operation.onlyReads();

    reservation.parsed(bytesFor.request(bytes) + checked.parsed.bytes + checked.variableBytes);
    // Most of a large request is text to be read, so room for that is taken now, while a mutation can still wait.
    const { units, searchUnits } = checked.baseCost;
    await reservation.waitToReply(bytesFor.cost(Math.max(units - searchUnits, unitsFor.reading(bytes))));
    if (!isQuick || units > QUICK_REPLY) await scheduler.yieldIfDue(requester);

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

  private async parse({ requester }: Operation, { data, decoder, within }: RawRequest): Promise<GraphqlRequest> {
    const text = decoder ? decoder.decode(data) : data.toString();
    const json = await this.services.workers
      .parseJson(requester, text, ["query", "operationName", "variables"], within)
      .catch((error: unknown) => {
        throw error instanceof SyntaxError || error instanceof RangeError ? unreadable(error.message) : error;
      });
    const { query, operationName, variables, extensions } = requestSchema.safeParse(json).data ?? {};
    if (query !== undefined) return { query, operationName: operationName || undefined, variables: variables ?? {} };
    // A client that sent only a hash falls back to the whole query on exactly this answer.
    if (!extensions?.persistedQuery) throw notARequest();
    throw new RequestErrors("PERSISTED_QUERY_NOT_SUPPORTED", "PersistedQueryNotSupported", 200);
  }
}
