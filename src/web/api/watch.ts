import { print } from "@0no-co/graphql.web";
import type { ResultOf } from "gql.tada";
import type { GraphQLFormattedError } from "graphql";
import { createClient } from "graphql-ws";
import { SOCKET_URL } from "./addresses";
import { Head } from "./commands";
import { Failure } from "./failure";
import { graphql } from "./graphql";

const RETRY_MS = 1000;
const PING_MS = 10_000;
const GATHER_MS = 40;

const SessionChanged = graphql(
  `
    subscription SessionChanged($sessionId: ID!) {
      sessionChanged(sessionId: $sessionId) {
        session {
          ...Head
        }
      }
    }
  `,
  [Head],
);

interface Watcher {
  onHead(head: Head): void;
  onOffline(): void;
  onDeleted(): void;
}

/**
 * Follows a session until the returned function is called. It needs no token, since anyone may watch,
 * and no `afterVersion`, since the first message after each reconnection is the present.
 */
export function watchSession(sessionId: string, watcher: Watcher): () => void {
  let stopped = false;
  let retry: number | undefined;
  let pongDeadline: number | undefined;
  let gathering: number | undefined;
  let latest: Head;
  let unsubscribe: () => void;

  const client = createClient({
    url: SOCKET_URL,
    // The client would retry only a closed socket. `recover` handles that and failed subscriptions alike.
    retryAttempts: 0,
    connectionAckWaitTimeout: PING_MS,
    keepAlive: PING_MS,
    on: {
      // A network that has gone silent closes nothing.
      ping: () => (pongDeadline = setTimeout(() => client.terminate(), PING_MS)),
      pong: () => clearTimeout(pongDeadline),
      closed: () => clearTimeout(pongDeadline),
    },
  });

  function subscribe(): void {
    unsubscribe = client.subscribe<ResultOf<typeof SessionChanged>>(
      { query: print(SessionChanged), variables: { sessionId } },
      {
        next: ({ data }) => data && gather(data.sessionChanged.session),
        error: recover,
        complete: recover,
      },
    );
  }

  /** A script played to its end is thousands of messages, and drawing each would freeze the page. */
  function gather(head: Head): void {
    latest = head;
    gathering ??= setTimeout(flush, GATHER_MS);
  }

  function flush(): void {
    if (gathering === undefined) return;
    clearTimeout(gathering);
    gathering = undefined;
    watcher.onHead(latest);
  }

  function recover(cause?: unknown): void {
    if (stopped) return;
    flush();
    const failure = Array.isArray(cause) ? Failure.fromReply(cause[0] as GraphQLFormattedError) : undefined;
    if (failure?.code === "NOT_FOUND") return watcher.onDeleted();
    watcher.onOffline();
    // The jitter keeps a whole classroom from coming back in the same instant.
    retry = setTimeout(subscribe, 1000 * (failure?.retryAfterSeconds ?? 0) + RETRY_MS * (1 + Math.random()));
  }

  subscribe();
  return () => {
    stopped = true;
    clearTimeout(retry);
    unsubscribe();
  };
}
