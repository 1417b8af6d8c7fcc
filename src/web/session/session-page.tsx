import "./session.css";
import type { ComponentChildren, VNode } from "preact";
import { LessonBanner } from "../lesson/banner";
import { START_ADDRESS } from "../route";
import { LoadFailure } from "../ui/notice";
import type { Loaded } from "../ui/use-load";
import { Heading } from "./heading";
import { Table } from "./table";
import { useLiveSession } from "./use-live-session";
import { words } from "./words";

export function SessionPage({ id }: { id: string }): VNode {
  const live = useLiveSession(id);
  if (!live.value) return <NotLoaded of={live} />;

  return (
    <>
      <LessonBanner session={live.value} />
      <Heading session={live.value} onRenamed={live.reload} />
      <Table session={live.value} />
    </>
  );
}

/** Stands in for a page whose session is on its way, or could not be loaded. */
export function NotLoaded({ of: loaded }: { of: Loaded<unknown> }): VNode {
  if (!loaded.failure) return <p class="absent muted">{words.loading}</p>;
  return (
    <DeadEnd>
      <LoadFailure of={loaded} />
    </DeadEnd>
  );
}

/** Says why there is nothing here, and leads back to the start. */
export function DeadEnd({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="absent stack">
      {children}
      <a class="button" href={START_ADDRESS}>
        {words.back}
      </a>
    </div>
  );
}
