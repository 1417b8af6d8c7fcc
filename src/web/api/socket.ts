import type { FormattedExecutionResult } from "graphql";
import { type Client, createClient, type SubscribePayload } from "graphql-ws";
import { withJitter } from "./connection";
import { Failure } from "./failure";
import { HTTP_URL } from "./post";

const PING_MS = 3000;
/** A network that has gone silent closes nothing, so a socket that does not answer in time is given up. */
const ANSWER_MS = 5000;
const RETRY_MS = { temporary: 1000, refused: 5000 };

export interface Subscriber<Data> {
  onResult(result: FormattedExecutionResult<Data, unknown>): void;
  /** The subscription has ended, and will be made again unless it is stopped. */
  onFailure(failure: Failure): void;
}

/** One WebSocket, which is open while it has subscriptions. */
export class Socket {
  readonly client: Client;
  private deadline?: number;

  constructor(connectionParams: Record<string, unknown>) {
    const answered = (): void => {
      clearTimeout(this.deadline);
      this.deadline = undefined;
    };
    this.client = createClient({
      url: HTTP_URL.replace(/^http/, "ws"),
      connectionParams,
      // The client would retry only a closed socket. `keepSubscribed` handles that and refused subscriptions alike.
      retryAttempts: 0,
      keepAlive: PING_MS,
      on: { ping: (received) => received || this.expectAnswer(), message: answered, closed: answered },
    });
  }

  expectAnswer(): void {
    this.deadline ??= setTimeout(() => {
      this.deadline = undefined;
      this.client.terminate();
    }, ANSWER_MS);
  }
}

/** Keeps a subscription up until the returned function is called. Each try asks for its socket and payload anew. */
export function keepSubscribed<Data>(
  socketToUse: () => Socket,
  payload: () => SubscribePayload,
  subscriber: Subscriber<Data>,
): () => void {
  let stop: () => void;

  function start(): void {
    let isOver = false;

    function fail(cause?: unknown): void {
      if (isOver) return;
      stop();
      const failure = Array.isArray(cause) ? Failure.from(cause[0]) : new Failure("OFFLINE");
      const pause = withJitter(RETRY_MS[failure.temporary ? "temporary" : "refused"]);
      const retry = setTimeout(start, failure.retryAfterMs + pause);
      stop = () => clearTimeout(retry);
      subscriber.onFailure(failure);
    }

    const socket = socketToUse();
    socket.expectAnswer();
    const unsubscribe = socket.client.subscribe<Data>(payload(), {
      next: (result) => isOver || subscriber.onResult(result),
      error: fail,
      complete: fail,
    });
    stop = () => {
      isOver = true;
      unsubscribe();
    };
  }

  start();
  return () => stop();
}
