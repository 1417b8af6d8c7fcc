import type { ResultOf } from "gql.tada";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { connection, retryNow } from "../api/connection";
import { Failure } from "../api/failure";
import { graphql } from "../api/graphql";
import { identity } from "../api/identity";
import { settled, unsavedPresses } from "../api/outbox";
import { callOf } from "../api/post";
import { subscribe } from "../api/subscribe";
import { type Loaded, useLoad } from "../ui/use-load";
import { useStore } from "../ui/use-store";
import { loadSession, type Session } from "./load-session";
import { type Press, withPresses } from "./log";

const WatchSession = graphql(`
  subscription WatchSession($id: ID!) {
    sessionUpdated(sessionId: $id) {
      title
      version
    }
  }
`);

type News = ResultOf<typeof WatchSession>["sessionUpdated"];

export interface LiveSession extends Session {
  /** The version that the first unsaved press was made at, if there is one. */
  readonly unsavedAfter?: number;
}

/**
 * The session as the server last gave it, with the presses made here since. It is loaded again whenever the server
 * has something that those do not explain. A session that is gone is a failure.
 */
export function useLiveSession(id: string): Loaded<LiveSession> {
  const { token, trouble } = useStore(identity);
  const outbox = useStore(connection, ({ outbox }) => outbox);
  const [news, setNews] = useState<News | Failure>();

  // A press that is stored during a load may be missing from its result.
  const stored = useRef<Press[]>([]);
  const loaded = useLoad(
    async () => ({ storedBefore: stored.current.length, session: await loadSession(id) }),
    [token, trouble === "refused"],
  );

  useLayoutEffect(() => watch(id, setNews, loaded.reload), []);
  useLayoutEffect(
    () =>
      settled.listen(({ sessionId, press, isStored }) => {
        if (sessionId !== id || !press) return;
        if (isStored) stored.current.push(press);
        else loaded.reload();
      }),
    [],
  );

  const session = useMemo(() => {
    if (!loaded.value) return undefined;
    const { session, storedBefore } = loaded.value;
    const unsaved = unsavedPresses(outbox, id);
    const log = withPresses(session.log, [...stored.current.slice(storedBefore), ...unsaved]);
    return { ...session, log, unsavedAfter: unsaved.at(0)?.version };
  }, [loaded.value, outbox]);

  useLayoutEffect(() => {
    if (!news || news instanceof Failure || loaded.loading) return;
    setNews(undefined);
    if (!session || news.version > session.log.length || news.title !== session.title) loaded.reload();
  }, [news, loaded.loading]);

  const failure = news instanceof Failure ? news : loaded.failure;
  return { ...loaded, value: failure ? undefined : session, failure };
}

/** After a reconnection the database may be a restored one, in which a version is no longer what it was. */
function watch(id: string, onNews: (news: News | Failure) => void, onReconnected: () => void): () => void {
  function onFailure(failure: Failure): void {
    if (!failure.temporary) {
      connection.update({ socket: undefined });
      onNews(failure);
    } else if (connection.value.socket !== "notLive") connection.update({ socket: "offline" });
  }

  connection.update({ socket: "connecting" });
  const stop = subscribe<ResultOf<typeof WatchSession>>(callOf(WatchSession, { id }), {
    onFailure,
    onResult({ data, errors = [] }) {
      if (!data) return onFailure(Failure.from(errors[0]));
      const was = connection.value.socket;
      connection.update({ socket: "live" });
      onNews(data.sessionUpdated);
      if (was === "live" || was === "connecting") return;
      onReconnected();
      retryNow.emit();
    },
  });
  return () => {
    stop();
    connection.update({ socket: undefined });
  };
}
