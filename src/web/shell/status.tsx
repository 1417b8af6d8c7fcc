import { Hourglass, Radio, WifiOff } from "lucide-preact";
import type { VNode } from "preact";
import { overdue, watching } from "../api/connection";
import { pending } from "../api/outbox";
import { useStore } from "../ui/use-store";
import { words } from "./words";

const ICONS = { connecting: Hourglass, waiting: Hourglass, live: Radio, notLive: WifiOff, offline: WifiOff };

/** Says "Live" only while the socket is up and no request is overdue. */
export function Status(): VNode {
  const requests = [...useStore(overdue).values()];
  const socket = useStore(watching);
  const unconfirmed = useStore(pending).length;

  const isOffline = socket === "offline" || requests.some((failure) => failure?.code === "OFFLINE");
  const status = isOffline ? "offline" : requests.length > 0 ? "waiting" : socket;
  if (!status) return <span role="status" />;

  const Icon = ICONS[status];
  return (
    <span role="status" class={`connection ${status}`}>
      <Icon size={15} />
      {status === "waiting" && unconfirmed > 0 ? words.saving(unconfirmed) : words.status[status]}
    </span>
  );
}
