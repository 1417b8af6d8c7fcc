import { useEffect, useMemo, useState } from "preact/hooks";
import type { Command, Head } from "../api/commands";
import { watchSession } from "../api/watch";
import { clearToast, showFailure } from "../ui/toast";
import { createCommandQueue } from "./command-queue";
import type { Session } from "./load-session";

export type Connection = "connecting" | "live" | "offline";

export interface LiveSession {
  readonly head: Head;
  readonly connection: Connection;
  /** How many commands have failed. */
  readonly failures: number;
  readonly play: (command: Command) => void;
}

/** Keeps up with a session, whether it is played here or elsewhere. */
export function useLiveSession(session: Session, onDeleted: () => void): LiveSession {
  const [head, setHead] = useState<Head>(session);
  const [connection, setConnection] = useState<Connection>("connecting");
  const [failures, setFailures] = useState(0);

  // Answers and the subscription race each other.
  const advance = (next: Head): void => setHead((known) => (next.version > known.version ? next : known));

  useEffect(
    () =>
      watchSession(session.id, {
        onHead(next) {
          advance(next);
          setConnection("live");
        },
        onOffline: () => setConnection("offline"),
        onDeleted,
      }),
    [session.id],
  );

  const play = useMemo(
    () =>
      createCommandQueue(session.id, {
        onHead(next) {
          advance(next);
          clearToast();
        },
        onFailure(failure) {
          showFailure(failure);
          setFailures((count) => count + 1);
        },
      }),
    [session.id],
  );

  return { head, connection, failures, play };
}
