import "./lesson.css";
import { Eye } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { found } from "../api/failure";
import { graphql } from "../api/graphql";
import { identity } from "../api/identity";
import { callOf } from "../api/post";
import { read, sendAsPlayer } from "../api/send";
import { viewOf } from "../puzzles/views";
import { sessionAddress, visit } from "../route";
import type { Session } from "../session/load-session";
import { NotLoaded } from "../session/session-page";
import { LONGEST_TITLE, titleOf, visibleText } from "../session/title";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { useLoad } from "../ui/use-load";
import { useStore } from "../ui/use-store";
import { useTask } from "../ui/use-task";
import { useTitle } from "../ui/use-title";
import { words } from "./words";

const LoadInvitation = graphql(`
  query LoadInvitation($id: ID!) {
    session(id: $id) {
      id
      kind
      title
    }
    joinedSession(sessionId: $id) {
      id
    }
  }
`);

const JoinSession = graphql(`
  mutation JoinSession($id: ID!, $name: String!) {
    joinSession(sessionId: $id, name: $name) {
      session {
        id
      }
    }
  }
`);

/** Asks a newcomer to join, and takes anyone who has joined to their own session. */
export function JoinPage({ id }: { id: string }): VNode {
  const loaded = useLoad(async () => {
    const { session, joinedSession } = await read(LoadInvitation, { id });
    return joinedSession ? { ownId: joinedSession.id } : { session: found(session) };
  }, []);
  const { ownId, session } = loaded.value ?? {};
  useLayoutEffect(() => void (ownId && enter(ownId)), [ownId]);
  return session ? <JoinForm session={session} /> : <NotLoaded of={loaded} />;
}

/** Back must not lead to the invitation, which would lead straight here again. */
function enter(ownId: string): void {
  location.replace(sessionAddress(ownId));
}

function JoinForm({ session }: { session: Pick<Session, "id" | "kind" | "title"> }): VNode {
  const view = viewOf(session.kind);
  const knownName = useStore(identity, ({ player }) => player?.name);
  const [name, setName] = useState("");
  const { busy, run } = useTask();
  useTitle(titleOf(session));

  async function join(): Promise<void> {
    const call = callOf(JoinSession, { id: session.id, name: name.trim() });
    const { joinSession } = await sendAsPlayer(call, visit.value.signal);
    enter(found(joinSession).session.id);
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    run(join);
  }

  return (
    <form class="join card stack" onSubmit={onSubmit}>
      <view.Emblem />
      <p class="muted">{words.invited}</p>
      <h1 class="title" dir="auto">
        {titleOf(session)}
      </h1>
      <Notice tone="info" icon={Eye} text={words.consent} />
      {knownName ? (
        <p>
          {words.knownAs} <bdi class="title">{knownName}</bdi>
        </p>
      ) : (
        <label>
          {words.yourName}
          <input
            class="field"
            autocomplete="name"
            maxLength={LONGEST_TITLE}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
      )}
      <Button
        label={busy ? words.joining : words.join}
        look="primary"
        disabled={busy || !(knownName ?? visibleText(name))}
      />
    </form>
  );
}
