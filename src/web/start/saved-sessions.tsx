import { Upload } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { importSession } from "../api/lifecycle";
import { language } from "../language";
import { viewOf } from "../puzzles/views";
import { sessionAddress } from "../route";
import { SessionActions, titleOf } from "../session/actions";
import { Button } from "../ui/button";
import { LoadFailure } from "../ui/notice";
import { useLoad } from "../ui/use-load";
import { useOpener } from "../ui/use-opener";
import { useWindowEvent } from "../ui/use-window-event";
import { listSessions, type SavedSession } from "./list-sessions";
import { words } from "./words";

const times = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

export function SavedSessions(): VNode {
  const [pages, setPages] = useState(1);
  const list = useLoad(() => listSessions(pages), [pages]);
  useWindowEvent("focus", list.reload);

  return (
    <section class="saved card stack" aria-label={words.savedTitle}>
      <div class="row spread">
        <h2>{words.savedTitle}</h2>
        <ImportButton />
      </div>
      <LoadFailure of={list} />
      {list.value?.sessions.length === 0 && <p class="muted">{words.noneSaved}</p>}
      <ul>
        {list.value?.sessions.map((session) => (
          <Entry key={session.id} session={session} onChanged={list.reload} />
        ))}
      </ul>
      {list.value?.more && <Button label={words.more} onClick={() => setPages(pages + 1)} />}
    </section>
  );
}

function Entry({ session, onChanged }: { session: SavedSession; onChanged: () => void }): VNode {
  const view = viewOf(session.kind);
  return (
    <li>
      <view.Emblem />
      <div class="summary">
        <a href={sessionAddress(session.id)}>{titleOf(session)}</a>
        <p class="muted">
          {view.words.name} · {words.events(session.version)} · {times.format(new Date(session.updatedAt))}
        </p>
      </div>
      <SessionActions session={session} onRenamed={onChanged} onDeleted={onChanged} />
    </li>
  );
}

function ImportButton(): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const open = useOpener();

  function importChosen(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) open(async () => importSession(await file.text()));
    // Otherwise choosing the same file again would be no change.
    input.value = "";
  }

  return (
    <>
      <Button label={words.import} icon={Upload} onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" accept=".json" hidden onChange={(event) => importChosen(event.currentTarget)} />
    </>
  );
}
