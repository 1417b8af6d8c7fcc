import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { createSourceEventStream } from "graphql";
import type { Context } from "../../api/context";
import { busy } from "../../concurrency/fair-queue";
import type { Caller } from "../../players/caller";
import type { SessionChange } from "../../sessions/session";
import type { CheckedRequest } from "../graphql/check-request";
import type { Endpoint } from "../endpoint";
import { type Executable, type Execute, plainExecutor, type Reply } from "../graphql/execute";
import type { Operation } from "../graphql/operation";
import { bytesFor } from "../graphql/reservation";
import type { FlowControl } from "./flow-control";
import { SharedPayloads } from "./shared-payloads";

const RETRY_MS = 1_000;

/** What a subscription's resolver gives. Its `return` must settle a pending `next`. */
interface Source extends AsyncIterator<object> {
  /** Takes back the value that was last given, because it could not be sent. A list rests before it gives it again. */
  repeat(): void;
}

interface Subscriber {
  readonly id: string;
  readonly operation: Operation;
  readonly caller: Caller;
  readonly flow: FlowControl;
}

/** All that is kept for as long as a subscription lasts. Its query is kept as text, which is far smaller than parsed. */
interface Subscription extends Subscriber {
  readonly request: Omit<Executable, "parsed">;
  readonly parsedBytes: number;
  /** It is equal for those with the same query and variables. */
  readonly key: string;
}

/** Runs the subscriptions of every socket: it keeps what they need, and turns each change into their messages. */
export class Subscriptions {
  count = 0;
  private readonly payloads = new SharedPayloads();
  private readonly execute: Execute;

  constructor(private readonly endpoint: Endpoint) {
    this.execute = plainExecutor(endpoint);
  }

  /** Resolves when the caller leaves or the source ends, and rejects when the subscription fails or is evicted. */
  run(subscriber: Subscriber, checked: CheckedRequest): Promise<void> {
    const { query, parsed, operationName, definition, baseCost, variableBytes } = checked;
    const declared = new Set(definition.variableDefinitions?.map(({ variable }) => variable.name.value));
    const variables = Object.fromEntries(Object.entries(checked.variables).filter(([name]) => declared.has(name)));
    const identity = JSON.stringify([parsed.hash, operationName, variables]);

    const textBytes = bytesFor.text(subscriber.id.length + query.length + identity.length);
    if (!subscriber.operation.reservation.tryToIdle(bytesFor.subscription + textBytes + variableBytes)) throw busy();
    const request = { query, operationName, variables, baseCost };
    const key = createHash("sha256").update(identity).digest("base64");
    return this.follow({ ...subscriber, request, parsedBytes: parsed.bytes, key });
  }

  /** Every wait is here, where neither a change nor its message is held, so a slow client costs only its unread bytes. */
  private async follow(subscription: Subscription): Promise<void> {
    const { operation, flow } = subscription;
    const { requester, reservation } = operation;
    const source = await this.open(subscription);
    requester.onStop(() => void source.return?.());
    reservation.sent();
    this.count++;
    try {
      while (!requester.stopped) {
        const outcome = await this.sendNext(subscription, source);
        reservation.sent();
        if (outcome === "ended") break;
        if (outcome === "sent") await flow.caughtUp();
        if (outcome === "unavailable") source.repeat();
        if (outcome === "no room") {
          source.repeat();
          await operation.waitForLargestReply().catch(() => sleep(requester.stopped ? 0 : RETRY_MS));
        }
      }
    } finally {
      this.count--;
      await source.return?.();
    }
    if (requester.stopped && !operation.callerLeft) throw requester.stopped;
  }

  private async open({ request, caller, operation: { requester } }: Subscription): Promise<Source> {
    const { schema, services, admission } = this.endpoint;
    const stream = await createSourceEventStream({
      schema,
      document: admission.checker.recall(request.query).document,
      operationName: request.operationName,
      variableValues: request.variables,
      contextValue: { services, caller, requester },
    });
    if (Symbol.asyncIterator in stream) return stream[Symbol.asyncIterator]() as Source;
    throw stream.errors![0];
  }

  private async sendNext(
    subscription: Subscription,
    source: Source,
  ): Promise<"sent" | "no room" | "unavailable" | "ended"> {
    const { id, operation, caller, flow, key } = subscription;
    const next = await source.next();
    if (next.done) return "ended";
    const { value } = next;
    const build = (): Promise<Reply | "no room"> => this.build(subscription, value);
    // A list is the caller's own, so it is never shared.
    const payload = await (isSessionChange(value)
      ? this.payloads.get(value, `${key} ${caller.mayChange(value.record)}`, build)
      : build());
    if (operation.requester.stopped) return "ended";
    if (payload === "no room" || !operation.reservation.tryToReply(payload.json.length)) return "no room";
    // A list reads its sessions' logs only now. The error would be the last word until the list next changed.
    if (payload.outcome === "UNAVAILABLE" && !isSessionChange(value)) return "unavailable";
    flow.sendFor(id, "next", payload.json);
    return "sent";
  }

  /** The query may have left the cache, so room is taken for it before it is recalled. */
  private build(subscription: Subscription, rootValue: object): Promise<Reply | "no room"> {
    const { operation, caller, request, parsedBytes } = subscription;
    const { checker } = this.endpoint.admission;
    const execute = (context: Context): Promise<Reply> =>
      this.execute({ ...request, parsed: checker.recall(request.query), rootValue }, context);
    if (!operation.reservation.tryToReply(parsedBytes)) return Promise.resolve("no room");
    operation.reservation.parsed(parsedBytes);
    return operation.tryToReply(execute, request.baseCost, caller);
  }
}

function isSessionChange(value: object): value is SessionChange {
  return "record" in value && "timeline" in value && "version" in value;
}
