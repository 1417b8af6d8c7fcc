import type { ResultOf } from "gql.tada";
import { anySignal } from "../api/any-signal";
import { connection, retryNow, withJitter } from "../api/connection";
import { Failure, found } from "../api/failure";
import { graphql } from "../api/graphql";
import { callOf } from "../api/post";
import { readOnce } from "../api/send";
import { subscribe } from "../api/subscribe";
import { Store } from "../store";
import type { Session } from "./load-session";
import type { SessionEvent } from "./log";

const POLL_MS = 1500;
/** A long run of moves arrives as many messages, which are drawn together. */
const BATCH_MS = 15;

const LoggedEvent = graphql(`
  fragment LoggedEvent on SessionEvent {
    __typename
    version
    move
    ... on MovesUndone {
      count
    }
    ... on MovesRedone {
      count
    }
  }
`);

const WatchEvents = graphql(
  `
    subscription WatchEvents($id: ID!, $after: Int!) {
      sessionChanged(sessionId: $id, afterVersion: $after) {
        event {
          ...LoggedEvent
        }
      }
    }
  `,
  [LoggedEvent],
);

const WatchTitle = graphql(`
  subscription WatchTitle($id: ID!) {
    sessionUpdated(sessionId: $id) {
      title
    }
  }
`);

const PollSession = graphql(
  `
    query PollSession($id: ID!, $after: Int!) {
      session(id: $id) {
        title
        version
        events(afterVersion: $after) {
          nodes {
            ...LoggedEvent
          }
        }
      }
    }
  `,
  [LoggedEvent],
);

/**
 * Keeps a loaded session up to date, event by event: over the socket, or by polling while that is down.
 * Its value is a failure while the server says that the session is gone.
 */
export class Follower extends Store<Session | Failure> {
  private readonly log: SessionEvent[];
  private title: string | null;
  private readonly stopping = new AbortController();
  private polling?: AbortController;
  private wasInterrupted = false;
  private batch?: number;

  /** `reload` is called when the database may be a restored one, in which a version is no longer what it was. */
  constructor(
    private readonly loaded: Session,
    private readonly reload: () => void,
  ) {
    super(loaded);
    this.log = [...loaded.log];
    this.title = loaded.title;
  }

  /** Returns the way to stop. */
  start(): () => void {
    const { id } = this.loaded;
    const onFailure = (failure: Failure): void => this.onFailure(failure);
    const stopEvents = subscribe<ResultOf<typeof WatchEvents>>(
      () => callOf(WatchEvents, { id, after: this.log.length }),
      {
        onResult: ({ data }) => data && this.add([data.sessionChanged.event]),
        onFailure: (failure) => failure.temporary || onFailure(failure),
      },
    );
    // This one answers at once, so it also shows whether the socket works.
    const stopTitle = subscribe<ResultOf<typeof WatchTitle>>(callOf(WatchTitle, { id }), {
      onResult: ({ data, errors = [] }) =>
        data ? this.onLive(data.sessionUpdated.title) : onFailure(Failure.from(errors[0])),
      onFailure,
    });
    return () => {
      stopEvents();
      stopTitle();
      this.stopping.abort();
    };
  }

  private onLive(title: string | null): void {
    this.polling?.abort();
    this.polling = undefined;
    connection.update({ socket: "live" });
    if (this.wasInterrupted) {
      this.wasInterrupted = false;
      this.reload();
      retryNow.emit();
    }
    if (title !== this.title) this.add([], title);
  }

  private onFailure(failure: Failure): void {
    // The database lacks events that the page has seen.
    if (failure.code === "BAD_USER_INPUT" || failure.code === "VERSION_CONFLICT") return this.reload();
    this.wasInterrupted = true;
    if (failure.code === "NOT_FOUND" || failure.code === "DATA_DAMAGED") {
      connection.update({ socket: undefined });
      clearTimeout(this.batch);
      this.batch = undefined;
      this.set(failure);
    } else if (!this.polling) {
      if (connection.value.socket === "live") connection.update({ socket: "connecting" });
      this.polling = new AbortController();
      void this.poll(anySignal([this.polling.signal, this.stopping.signal]));
    }
  }

  private async poll(wanted: AbortSignal): Promise<void> {
    while (!wanted.aborted) {
      const pause = await this.catchUp(wanted).then(
        (isBehind) => (isBehind ? 0 : withJitter(POLL_MS)),
        (thrown) => {
          const failure = Failure.from(thrown);
          if (failure.temporary) connection.update({ socket: "offline" });
          else if (!wanted.aborted) this.onFailure(failure);
          return failure.retryAfterMs + withJitter(POLL_MS);
        },
      );
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }

  /** Gives whether there are more events to fetch. */
  private async catchUp(wanted: AbortSignal): Promise<boolean> {
    const { session } = await readOnce(callOf(PollSession, { id: this.loaded.id, after: this.log.length }), wanted);
    const { title, version, events } = found(session);
    const was = connection.value.socket;
    connection.update({ socket: "polling" });
    if (was === "offline") retryNow.emit();
    if (was === "offline" || this.value instanceof Failure) this.reload();
    if (events.nodes.length > 0 || title !== this.title) this.add(events.nodes, title);
    return version > this.log.length;
  }

  /** The socket and a poll may both bring an event. */
  private add(events: readonly ResultOf<typeof LoggedEvent>[], title = this.title): void {
    for (const event of events) if (event.version === this.log.length + 1) this.log.push(eventOf(event));
    this.title = title;
    this.batch ??= setTimeout(() => {
      this.batch = undefined;
      this.set({ ...this.loaded, title: this.title, log: [...this.log] });
    }, BATCH_MS);
  }
}

function eventOf(event: ResultOf<typeof LoggedEvent>): SessionEvent {
  if (event.__typename === "MovesUndone") return { type: "undone", count: event.count };
  if (event.__typename === "MovesRedone") return { type: "redone", count: event.count };
  return { type: "moved", move: event.move! };
}
