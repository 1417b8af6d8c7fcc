import type { FormattedExecutionResult } from "graphql";
import { createClient, type SubscribePayload } from "graphql-ws";
import { withJitter } from "./connection";
import { Failure } from "./failure";
import { HTTP_URL } from "./post";

const PING_MS = 3000;
/** A network that has gone silent closes nothing, so a socket that does not answer in time is given up. */
const ANSWER_MS = 5000;
const RETRY_MS = { temporary: 1000, refused: 5000 };

interface Subscriber<Data> {
  onResult(result: FormattedExecutionResult<Data, unknown>): void;
  /** The subscription has ended, and will be made again unless it is stopped. */
  onFailure(failure: Failure): void;
}

/** Keeps a subscription up until the returned function is called. */
export function subscribe<Data>(
  payload: SubscribePayload,
  subscriber: Subscriber<Data>,
  connectionParams: Record<string, unknown> = {},
): () => void {
  let stop: () => void;

  function connect(): void {
    let deadline: number | undefined;
    let isOver = false;
    const expectAnswer = (): void => {
      clearTimeout(deadline);
      deadline = setTimeout(fail, ANSWER_MS);
    };
    const client = createClient({
      url: HTTP_URL.replace(/^http/, "ws"),
      connectionParams,
      // The client would retry only a closed socket. `fail` handles that and refused subscriptions alike.
      retryAttempts: 0,
      keepAlive: PING_MS,
      on: { ping: (received) => received || expectAnswer(), message: () => clearTimeout(deadline) },
    });

    stop = () => {
      isOver = true;
      clearTimeout(deadline);
      client.terminate();
    };

    function fail(cause?: unknown): void {
      if (isOver) return;
      stop();
      const failure = Array.isArray(cause) ? Failure.from(cause[0]) : new Failure("OFFLINE");
      const pause = withJitter(RETRY_MS[failure.temporary ? "temporary" : "refused"]);
      const retry = setTimeout(connect, failure.retryAfterMs + pause);
      stop = () => clearTimeout(retry);
      subscriber.onFailure(failure);
    }

    expectAnswer();
    client.subscribe<Data>(payload, {
      next: (result) => isOver || subscriber.onResult(result),
      error: fail,
      complete: fail,
    });
  }

  connect();
  return () => stop();
}
