import "./lesson.css";
import { GitFork, Lock } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { forkSession } from "../api/commands";
import { Failure } from "../api/failure";
import { identity } from "../api/identity";
import { ensurePlayer } from "../api/sign-in";
import { lessonAddress, sessionAddress, visit } from "../route";
import { SessionName } from "../session/heading";
import { NotLoaded } from "../session/session-page";
import { titleOf } from "../session/title";
import { Button } from "../ui/button";
import { FailureNotice, Notice } from "../ui/notice";
import { useLoad } from "../ui/use-load";
import { useStore } from "../ui/use-store";
import { useTask } from "../ui/use-task";
import { useTitle } from "../ui/use-title";
import { followParticipants, type Roster } from "./follow-participants";
import { Invitation } from "./invitation";
import { type Lesson, loadLesson } from "./load-lesson";
import { Participants } from "./participants";
import { words } from "./words";

const NOT_THE_OWNER = ["FORBIDDEN", "UNAUTHENTICATED", "TOKEN_NEEDED"];

/** What a session's owner sees of a class: the invitation, and everyone who has taken it. */
export function LessonPage({ id }: { id: string }): VNode {
  const loaded = useLoad(() => loadLesson(id), []);
  return loaded.value ? <Overview lesson={loaded.value} /> : <NotLoaded of={loaded} />;
}

function Overview({ lesson }: { lesson: Lesson }): VNode {
  const { id, isLocal } = lesson;
  const { signal, trouble } = useStore(identity);
  const [roster, setRoster] = useState<Roster | Failure>();
  useLayoutEffect(() => followParticipants(id, setRoster), [signal, trouble]);
  useTitle(`${words.participants} · ${titleOf(lesson)}`);
  const isRefused = roster instanceof Failure;

  return (
    <>
      <div class="heading">
        <SessionName session={lesson} />
        <a class="button" href={sessionAddress(id)}>
          {words.ownBoard}
        </a>
      </div>
      <div class="lesson">
        {(isLocal || (roster && !isRefused)) && <Invitation id={id} isLocal={isLocal} />}
        {roster && !isRefused && <Participants lesson={lesson} roster={roster} />}
        {isRefused && !isLocal && <Refusal lesson={lesson} failure={roster} />}
      </div>
    </>
  );
}

/** A guest's session has no owner to watch a class, so a guest is offered a copy just as a stranger is. */
function Refusal({ lesson, failure }: { lesson: Lesson; failure: Failure }): VNode {
  const { run } = useTask();

  async function inviteToCopy(): Promise<void> {
    const { signal } = visit.value;
    await ensurePlayer(signal);
    const copy = await forkSession(lesson.id, 1, titleOf(lesson));
    if (copy && !signal.aborted) location.replace(lessonAddress(copy.id));
  }

  if (!NOT_THE_OWNER.includes(failure.code)) return <FailureNotice failure={failure} />;
  return (
    <Notice tone="info" icon={Lock} text={words.notOwner}>
      <Button label={words.inviteToCopy} icon={GitFork} look="primary" onClick={() => run(inviteToCopy)} />
    </Notice>
  );
}
