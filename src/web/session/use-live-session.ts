import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { connection } from "../api/connection";
import { Failure } from "../api/failure";
import { identity } from "../api/identity";
import { outbox, settled, unsavedEntries } from "../api/outbox";
import { Store } from "../store";
import { type Loaded, useLoad } from "../ui/use-load";
import { useStore } from "../ui/use-store";
import { Follower } from "./follow";
import { loadSession, type Session } from "./load-session";
import { type Press, withPresses } from "./log";

const notLoaded = new Store<Session | Failure | undefined>(undefined);

export interface LiveSession extends Session {
  /** The version that the first unsaved press was made at, if there is one. */
  readonly unsavedAfter?: number;
}

/** The session as the server has it, with the presses that it has not yet given back. One that is gone is a failure. */
export function useLiveSession(id: string): Loaded<LiveSession> {
  const isRefused = useStore(identity, ({ trouble }) => trouble === "refused");
  const entries = useStore(outbox);

  // A press leaves the outbox when it is answered, which may be before its events arrive.
  const answered = useRef<Press[]>([]);
  const loaded = useLoad(
    async () => ({ answeredBefore: answered.current.length, session: await loadSession(id) }),
    [isRefused],
  );
  const follower = useMemo(() => loaded.value && new Follower(loaded.value.session, loaded.reload), [loaded.value]);
  const followed = useStore((follower ?? notLoaded) as typeof notLoaded);
  const failure = followed instanceof Failure ? followed : loaded.failure;

  useLayoutEffect(() => {
    connection.update({ socket: loaded.failure ? undefined : (connection.value.socket ?? "connecting") });
  }, [loaded.failure]);
  useLayoutEffect(() => follower?.start(), [follower]);
  useLayoutEffect(() => {
    const stop = settled.listen(({ sessionId, press, isStored }) => {
      if (sessionId !== id) return;
      if (isStored) answered.current.push(press);
      else loaded.reload();
    });
    return () => {
      stop();
      connection.update({ socket: undefined });
    };
  }, []);

  const session = useMemo(() => {
    if (!followed || followed instanceof Failure) return undefined;
    const awaited = answered.current
      .slice(loaded.value?.answeredBefore)
      .filter(({ version, events }) => version + events.length > followed.log.length);
    const unsaved = unsavedEntries(entries, id).map(({ press }) => press);
    const log = withPresses(followed.log, [...awaited, ...unsaved]);
    return { ...followed, log, unsavedAfter: unsaved.at(0)?.version };
  }, [followed, entries]);

  return { ...loaded, value: failure ? undefined : session, failure };
}
