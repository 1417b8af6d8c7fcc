import "./session.css";
import type { VNode } from "preact";
import { START_ADDRESS } from "../route";
import { LoadFailure } from "../ui/notice";
import { Table } from "./table";
import { useLiveSession } from "./use-live-session";
import { words } from "./words";

export function SessionPage({ id }: { id: string }): VNode {
  const live = useLiveSession(id);
  if (live.value) return <Table session={live.value} live={live} />;

  return (
    <div class="absent stack">
      <LoadFailure of={live} />
      {live.failure ? (
        <a class="button" href={START_ADDRESS}>
          {words.back}
        </a>
      ) : (
        <p class="muted">{words.loading}</p>
      )}
    </div>
  );
}
