import { BookOpen } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { InviteLink } from "../lesson/banner";
import { problemAddress, viewOf } from "../puzzles/views";
import { START_ADDRESS } from "../route";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { useTitle } from "../ui/use-title";
import { SessionActions } from "./actions";
import type { Session } from "./load-session";
import { tagOf, titleOf } from "./title";
import { words } from "./words";

export function SessionName({ session }: { session: Pick<Session, "id" | "kind" | "title"> }): VNode {
  return (
    <div class="session-name">
      <h1 dir="auto" title={titleOf(session)}>
        {titleOf(session)}
      </h1>
      <span class="muted">{tagOf(session)}</span>
    </div>
  );
}

export function Heading({ session, onRenamed }: { session: Session; onRenamed: () => void }): VNode {
  const view = viewOf(session.kind);
  const [showsRules, setShowsRules] = useState(false);
  useTitle(titleOf(session));

  return (
    <div class="heading">
      <SessionName session={session} />
      <InviteLink session={session} />
      <Button label={words.rules} icon={BookOpen} onClick={() => setShowsRules(true)} />
      <SessionActions session={session} onRenamed={onRenamed} onDeleted={() => location.replace(START_ADDRESS)} />
      {showsRules && (
        <Dialog title={words.rules} onClose={() => setShowsRules(false)}>
          <ul class="rules stack">
            {view.words.rules.map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ul>
          <a class="button" href={problemAddress(view)} rel="noreferrer" target="_blank">
            {words.original}
          </a>
        </Dialog>
      )}
    </div>
  );
}
