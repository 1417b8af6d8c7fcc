import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { createSourceEventStream, type DocumentNode } from "graphql";
import { type Hold, noRoom } from "../../concurrency/allowance";
import { checkJsonSize } from "../../limits";
import type { Caller } from "../../players/caller";
import type { Cursor } from "../../sessions/cursor";
import type { SessionChange } from "../../sessions/session";
import type { Admitted } from "../graphql/admission";
import type { Endpoint } from "../graphql/endpoint";
import type { Checked, OperationRequest } from "../graphql/gate";
import { bytesFor } from "../graphql/memory";
import type { Operation } from "../graphql/operation";
import { documentBytes, keepOnly } from "../graphql/parse-query";
import { executeToJson } from "./execute-to-json";
import { SharedPayloads } from "./shared-payloads";

const RETRY_MS = 1_000;

/** Sends a message's payload. When the client is behind, it resolves only once the network has taken it. */
type Send = (json: string) => Promise<void> | undefined;

/** A parsed query that is held once for all who subscribe with it. */
interface SharedQuery extends Hold {
  readonly key: string;
  readonly document: DocumentNode;
  subscribers: number;
}

/** All that is kept of a request for as long as its subscription lasts. */
interface Subscription extends Hold, Pick<Checked, "type" | "baseCost">, Omit<OperationRequest, "query"> {
  readonly query: SharedQuery;
  readonly caller: Caller;
  readonly operation: Operation;
  readonly send: Send;
  /** It is equal for subscribers who can share payloads, and is made with the first message. */
  payloadKey?: string;
}

/** Runs the subscriptions of every socket: it keeps what they need, and turns each change into their messages. */
export class Subscriptions {
  private readonly queries = new Map<string, SharedQuery>();
  private readonly payloads = new SharedPayloads();
  count = 0;

  constructor(private readonly endpoint: Endpoint) {}

  /** Resolves when the caller leaves, and rejects when the subscription fails. */
  run(operation: Operation, admitted: Admitted, idLength: number, send: Send): Promise<void> {
    const { request, definition, caller, type, baseCost } = admitted;
    const declared = definition.variableDefinitions?.map(({ variable }) => variable.name.value) ?? [];
    const given = request.variables ?? {};
    const variables = Object.fromEntries(
      declared.filter((name) => Object.hasOwn(given, name)).map((name) => [name, given[name]]),
    );
    const query = this.share(admitted);
    const subscription = { bytes: 0, query, variables, caller, type, baseCost, operation, send };

    const textBytes = 2 * (idLength + JSON.stringify(variables).length);
    return this.follow(
      subscription,
      bytesFor.subscription + textBytes + bytesFor.values(checkJsonSize(variables, "the variables")),
    );
  }

  private share({ request, document, definition }: Admitted): SharedQuery {
    const key = hashOf([request.query, definition.name?.value]);
    let query = this.queries.get(key);
    if (!query) {
      query = { key, bytes: 0, subscribers: 0, document: keepOnly(definition, document) };
      if (!this.endpoint.memory.subscriptions.tryGrow(query, documentBytes(query.document))) throw noRoom();
      this.queries.set(key, query);
    }
    query.subscribers++;
    return query;
  }

  private async follow(subscription: Subscription, bytes: number): Promise<void> {
    const { operation, query } = subscription;
    const { subscriptions: allowance } = this.endpoint.memory;
    this.count++;
    try {
      if (!allowance.tryGrow(subscription, bytes)) throw noRoom();
      operation.requestBytes = 0;
      operation.releaseMemory();
      const cursor = await this.open(subscription);
      if (operation.callerLeft) return void cursor.return();
      operation.onLeave = () => void cursor.return();
      while (!operation.callerLeft) {
        const wasSent = await this.sendNext(subscription, cursor);
        operation.releaseMemory();
        if (wasSent) continue;
        cursor.repeat();
        await operation.waitForDearestReply().catch(() => sleep(operation.callerLeft ? 0 : RETRY_MS));
      }
    } finally {
      this.count--;
      allowance.release(subscription);
      if (--query.subscribers === 0) {
        this.queries.delete(query.key);
        allowance.release(query);
      }
    }
  }

  private async open({ query: { document }, variables: variableValues, caller }: Subscription): Promise<Cursor> {
    const { schema, services } = this.endpoint;
    const stream = await createSourceEventStream({
      schema,
      document,
      variableValues,
      contextValue: { services, caller },
    });
    if (Symbol.asyncIterator in stream) return stream as Cursor;
    throw stream.errors![0];
  }

  /**
   * Resolves to false when there was no memory for the message. It is written without `await`, which would keep the
   * change, and with it a whole log, for as long as a slow client leaves the message unread.
   */
  private sendNext(subscription: Subscription, cursor: Cursor): Promise<boolean> {
    const { operation, send } = subscription;
    return cursor
      .next()
      .then(({ done, value }) => (done ? undefined : this.payloadOf(subscription, value)))
      .then((json) => {
        if (json === undefined || !operation.tryToHold(json.length)) return false;
        return send(json)?.then(() => true) ?? true;
      });
  }

  private payloadOf(subscription: Subscription, change: SessionChange): Promise<string | undefined> {
    const { query, variables, caller, operation } = subscription;
    // Whether a caller may change a session never changes.
    subscription.payloadKey ??= hashOf([query.key, variables, caller.mayChange(change.record)]);
    return this.payloads.get(change, subscription.payloadKey, caller, async (shownTo) => {
      const payload = await operation.tryToBuild(subscription, shownTo, (context) =>
        executeToJson(this.endpoint, subscription, query.document, context, change),
      );
      return payload?.json;
    });
  }
}

function hashOf(parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("base64");
}
