import { Hourglass, Radio, Timer, WifiOff } from "lucide-preact";
import type { VNode } from "preact";
import { connection } from "../api/connection";
import { outbox, unsavedEntries } from "../api/outbox";
import { useStore } from "../ui/use-store";
import { words } from "./words";

const ICONS = { connecting: Hourglass, waiting: Hourglass, live: Radio, polling: Timer, offline: WifiOff };

/** Says "Live" only while the socket is up and no request is overdue. */
export function Status(): VNode {
  const { socket, overdue } = useStore(connection);
  const unsaved = unsavedEntries(useStore(outbox)).length;
  const isOffline = socket === "offline" || overdue.some(({ failure }) => failure?.code === "OFFLINE");
  const status = isOffline ? "offline" : overdue.length > 0 ? "waiting" : socket;
  const Icon = status && ICONS[status];

  // The count stands outside the status, or a screen reader would announce it at every move.
  return (
    <>
      {unsaved > 0 && <span class="unsaved-count">{words.unsaved(unsaved)}</span>}
      <span role="status" class={status && `connection ${status}`}>
        {Icon && <Icon size={15} />}
        {status && words.status[status]}
      </span>
    </>
  );
}
