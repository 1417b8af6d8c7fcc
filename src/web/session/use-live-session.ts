import type { ResultOf } from "gql.tada";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Move } from "../api/commands";
import { retryNow, watching } from "../api/connection";
import { Failure } from "../api/failure";
import { graphql } from "../api/graphql";
import { currentKey } from "../api/keys";
import { carriedOut, Head, submit } from "../api/outbox";
import { callOf } from "../api/post";
import { send } from "../api/send";
import { subscribe } from "../api/subscribe";
import { clearMessage, showFailure } from "../ui/message";
import { type Loaded, useLoad } from "../ui/use-load";
import { useStore } from "../ui/use-store";

const OpenSession = graphql(
  `
    query OpenSession($id: ID!) {
      session(id: $id) {
        ...Head
        kind
        editable
        puzzle {
          answer
          source
          start {
            scriptLeft
          }
          warnings {
            code
            message
          }
        }
      }
    }
  `,
  [Head],
);

const WatchSession = graphql(
  `
    subscription WatchSession($id: ID!) {
      sessionUpdated(sessionId: $id) {
        ...Head
      }
    }
  `,
  [Head],
);

export type Session = NonNullable<ResultOf<typeof OpenSession>["session"]>;

export interface LiveSession extends Loaded<Session> {
  /** After a reconnection the database may be a restored one, in which a version is no longer what it was. */
  readonly reconnections: number;
  /** Resolves to whether the move was made. */
  readonly play: (move: Move) => Promise<boolean>;
}

/** Keeps up with a session, whether it is played here or elsewhere. A session that is gone is a failure. */
export function useLiveSession(id: string): LiveSession {
  const [head, setHead] = useState<Head>();
  const [refusal, setRefusal] = useState<Failure>();
  const [reconnections, setReconnections] = useState(0);

  /** Replies race a subscription that is up, so then only news counts. Otherwise the server's last word is the truth. */
  function hear(next: Head): void {
    const isLive = watching.value === "live";
    setHead((known) => (isLive && known && next.version <= known.version ? known : next));
  }

  const opened = useLoad(async () => {
    const { session } = await send(OpenSession, { id });
    if (session) hear(session);
    return session;
  }, [useStore(currentKey), reconnections]);

  useLayoutEffect(
    () =>
      carriedOut.listen((done) => {
        if (done?.command.sessionId !== id) return;
        if (done.head) hear(done.head);
        else opened.reload();
      }),
    [],
  );

  useLayoutEffect(() => {
    function fail(failure: Failure): void {
      if (!failure.temporary) {
        watching.set(undefined);
        setRefusal(failure);
      } else if (watching.value !== "notLive") watching.set("offline");
    }

    watching.set("connecting");
    const stop = subscribe<ResultOf<typeof WatchSession>>(callOf(WatchSession, { id }), {
      onFailure: fail,
      onResult({ data, errors = [] }) {
        if (!data) return fail(Failure.fromReply(errors[0]));
        const [next, was] = [data.sessionUpdated, watching.value];
        // The first message is the present, even where that is an earlier version than the last one heard of.
        setHead((known) => (was === "live" && known && next.version < known.version ? known : next));
        if (was === "live") return;
        watching.set("live");
        if (was === "connecting") return;
        setRefusal(undefined);
        setReconnections((count) => count + 1);
        retryNow();
      },
    });
    return () => {
      stop();
      watching.set(undefined);
    };
  }, []);

  async function play(move: Move): Promise<boolean> {
    try {
      await submit(move(id));
      clearMessage();
      return true;
    } catch (thrown) {
      const { code, message, details } = Failure.from(thrown);
      // The page sends each move as a list of one, so its place in that list would only mislead.
      showFailure(
        new Failure(code, message.replace(/^Move 1 of the list, .*? is refused\. /, ""), {
          ...details,
          move: undefined,
        }),
      );
      // The session may be gone, or no longer the caller's, while no subscription is up to say so.
      if (code !== "ILLEGAL_MOVE") opened.reload();
      return false;
    }
  }

  const absence = refusal ?? (opened.value === null ? new Failure("NOT_FOUND") : undefined);
  const value = absence || !opened.value ? undefined : { ...opened.value, ...head };
  return { value, failure: absence ?? opened.failure, reload: opened.reload, reconnections, play };
}
