import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { createSourceEventStream, type DocumentNode } from "graphql";
import { busy } from "../../concurrency/fair-queue";
import { checkJsonSize } from "../../limits";
import type { Caller } from "../../players/caller";
import type { Cursor } from "../../sessions/cursor";
import type { CheckedRequest } from "../graphql/check-request";
import type { Endpoint } from "../endpoint";
import { type Executable, type Execute, plainExecutor } from "../graphql/execute";
import type { Operation } from "../graphql/operation";
import { documentBytes, keepOnly } from "../graphql/parse-query";
import { bytesFor } from "../graphql/reservation";
import type { FlowControl } from "./flow-control";
import { SharedPayloads } from "./shared-payloads";

const RETRY_MS = 1_000;

interface Subscriber {
  readonly id: string;
  readonly operation: Operation;
  readonly caller: Caller;
  readonly flow: FlowControl;
}

/** All that is kept of a request for as long as its subscription lasts. */
interface Subscription extends Subscriber {
  readonly request: Executable;
  /** It is equal for those with the same query and variables. */
  readonly key: string;
}

/** A parsed query is held once for all who subscribe with it, and the oldest of them is counted as holding it. */
interface SharedQuery {
  readonly document: DocumentNode;
  readonly bytes: number;
  readonly operations: Set<Operation>;
}

/** Runs the subscriptions of every socket: it keeps what they need, and turns each change into their messages. */
export class Subscriptions {
  count = 0;
  private readonly queries = new Map<string, SharedQuery>();
  private readonly payloads = new SharedPayloads();
  private readonly execute: Execute;

  constructor(private readonly endpoint: Endpoint) {
    this.execute = plainExecutor(endpoint);
  }

  /** Resolves when the caller leaves, and rejects when the subscription fails or has to give way. */
  run(
    subscriber: Subscriber,
    { query: text, document, definition, baseCost, ...given }: CheckedRequest,
  ): Promise<void> {
    const declared = new Set(definition.variableDefinitions?.map(({ variable }) => variable.name.value));
    const variables = Object.fromEntries(Object.entries(given.variables).filter(([name]) => declared.has(name)));
    const queryKey = hashOf([text, definition.name?.value]);
    const query = this.queries.get(queryKey) ?? newSharedQuery(keepOnly(definition, document));

    const textBytes = 2 * (subscriber.id.length + JSON.stringify(variables).length);
    const ownBytes = bytesFor.subscription + textBytes + bytesFor.values(checkJsonSize(variables, "the variables"));
    this.join(subscriber.operation, ownBytes, queryKey, query);
    const request = { document: query.document, variables, baseCost };
    return this.follow({ ...subscriber, request, key: hashOf([queryKey, variables]) });
  }

  private join(operation: Operation, ownBytes: number, key: string, query: SharedQuery): void {
    const { requester, reservation } = operation;
    if (!reservation.tryToIdle(ownBytes)) throw busy();
    if (query.operations.size === 0 && !reservation.tryToIdle(ownBytes + query.bytes)) throw busy();
    reservation.sent();
    query.operations.add(operation);
    this.queries.set(key, query);
    this.count++;

    const stopListening = requester.onStop(() => {
      stopListening();
      this.count--;
      const [oldest, next] = query.operations;
      query.operations.delete(operation);
      if (!next) this.queries.delete(key);
      else if (oldest === operation) next.reservation.inherit(query.bytes);
    });
  }

  /** Every wait is here, where neither a change nor its message is held, so a slow client costs only its unread bytes. */
  private async follow(subscription: Subscription): Promise<void> {
    const { operation, flow } = subscription;
    const cursor = await this.openCursor(subscription);
    operation.requester.onStop(() => void cursor.return());
    try {
      while (!operation.requester.stopped) {
        const outcome = await this.sendNext(subscription, cursor);
        operation.reservation.sent();
        if (outcome === "sent") await flow.caughtUp();
        if (outcome === "no room") {
          cursor.repeat();
          await operation.waitForDearestReply().catch(() => sleep(operation.requester.stopped ? 0 : RETRY_MS));
        }
      }
    } finally {
      await cursor.return();
    }
    if (!operation.callerLeft) throw operation.requester.stopped;
  }

  private async openCursor({ request, caller, operation: { requester } }: Subscription): Promise<Cursor> {
    const { schema, services } = this.endpoint;
    const { document, variables: variableValues } = request;
    const contextValue = { services, caller, requester };
    const stream = await createSourceEventStream({ schema, document, variableValues, contextValue });
    if (Symbol.asyncIterator in stream) return stream as Cursor;
    throw stream.errors![0];
  }

  private async sendNext(subscription: Subscription, cursor: Cursor): Promise<"sent" | "no room" | "stopped"> {
    const { id, operation, caller, flow, request, key } = subscription;
    const { done, value: change } = await cursor.next();
    if (done) return "stopped";
    const payload = await this.payloads.get(change, `${key} ${caller.mayChange(change.record)}`, () =>
      operation.tryToReply(this.execute, { ...request, rootValue: change }, caller),
    );
    if (operation.requester.stopped) return "stopped";
    if (payload === "no room" || !operation.reservation.tryToReply(payload.json.length)) return "no room";
    flow.sendFor(id, "next", payload.json);
    return "sent";
  }
}

function newSharedQuery(document: DocumentNode): SharedQuery {
  return { document, bytes: documentBytes(document), operations: new Set() };
}

function hashOf(parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("base64");
}
