// How a lesson shows on a session's own page.
import "./lesson.css";
import { Eye, Users } from "lucide-preact";
import type { VNode } from "preact";
import { lessonAddress, sessionAddress, visit } from "../route";
import type { Session } from "../session/load-session";
import { useStore } from "../ui/use-store";
import { words } from "./words";

/** A session does not say whose it is, so the address carries that from the table. */
export function watchAddress(lesson: string, sessionId: string, name: string): string {
  return `${sessionAddress(sessionId)}?${new URLSearchParams({ lesson, name })}`;
}

/** Tells a participant that they are watched, and the owner whom they are watching. It never scrolls away. */
export function LessonBanner({ session }: { session: Session }): VNode | null {
  const { parameters } = useStore(visit);
  const lesson = parameters.get("lesson");
  if (!session.joined && !lesson) return null;

  return (
    <p class="lesson-banner">
      <Eye size={15} />
      {session.joined || !lesson ? (
        words.watched
      ) : (
        <>
          {words.watching} <bdi>{parameters.get("name")}</bdi>
          <a href={lessonAddress(lesson)}>{words.backToTable}</a>
        </>
      )}
    </p>
  );
}

export function InviteLink({ session }: { session: Session }): VNode | null {
  if (!session.editable || session.joined) return null;
  return (
    <a class="button" href={lessonAddress(session.id)}>
      <Users size={17} />
      <span>{words.invite}</span>
    </a>
  );
}
