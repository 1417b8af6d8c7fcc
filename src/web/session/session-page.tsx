import "./session.css";
import type { ComponentChildren, VNode } from "preact";
import { START_ADDRESS } from "../route";
import { LoadFailure } from "../ui/notice";
import { Heading } from "./heading";
import { Table } from "./table";
import { useLiveSession } from "./use-live-session";
import { words } from "./words";

export function SessionPage({ id }: { id: string }): VNode {
  const live = useLiveSession(id);
  if (live.failure) {
    return (
      <DeadEnd>
        <LoadFailure of={live} />
      </DeadEnd>
    );
  }
  if (!live.value) return <p class="absent muted">{words.loading}</p>;

  return (
    <>
      <Heading session={live.value} onRenamed={live.reload} />
      <Table session={live.value} />
    </>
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
