import "./session.css";
import { CircleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { START_ADDRESS } from "../route";
import { LoadFailure, Notice } from "../ui/notice";
import { describeFailure } from "../ui/notice-words";
import { useLoad } from "../ui/use-load";
import { useWindowEvent } from "../ui/use-window-event";
import { loadSession } from "./load-session";
import { Table } from "./table";
import { words } from "./words";

export function SessionPage({ id }: { id: string }): VNode {
  const session = useLoad(() => loadSession(id), [id]);
  // A rename is no event, so one made in another tab is looked for on coming back.
  useWindowEvent("focus", session.reload);

  if (session.value) return <Table session={session.value} onChanged={session.reload} />;
  return (
    <div class="absent">
      <LoadFailure of={session} />
      {session.value === null && (
        <Notice tone="failure" icon={CircleAlert} text={describeFailure("NOT_FOUND")}>
          <a href={START_ADDRESS}>{words.back}</a>
        </Notice>
      )}
      {session.value === undefined && !session.failure && <p class="muted">{words.loading}</p>}
    </div>
  );
}
