import { Radio, WifiOff } from "lucide-preact";
import type { VNode } from "preact";
import { viewOf } from "../puzzles/views";
import { START_ADDRESS } from "../route";
import { useTitle } from "../ui/use-title";
import { SessionActions, titleOf } from "./actions";
import type { Session } from "./load-session";
import type { Connection } from "./use-live-session";
import { words } from "./words";

interface Props {
  readonly session: Session;
  readonly connection: Connection;
  readonly onRenamed: () => void;
}

export function Heading({ session, connection, onRenamed }: Props): VNode {
  useTitle(titleOf(session));
  return (
    <div class="heading">
      <div>
        <h1>{titleOf(session)}</h1>
        <p class="muted">{viewOf(session.kind).words.rules}</p>
      </div>
      <div class="row spread">
        <span class={`connection ${connection}`} role="status">
          {connection === "offline" ? <WifiOff size={15} /> : <Radio size={15} />}
          {words.connection[connection]}
        </span>
        <SessionActions session={session} onRenamed={onRenamed} onDeleted={() => location.replace(START_ADDRESS)} />
      </div>
    </div>
  );
}
