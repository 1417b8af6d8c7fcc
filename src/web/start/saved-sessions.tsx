import { Upload } from "lucide-preact";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { PuzzleKind } from "../api/graphql";
import { currentKey } from "../api/keys";
import { importSession } from "../api/lifecycle";
import { carriedOut, submit } from "../api/outbox";
import { language } from "../language";
import { viewOf, views } from "../puzzles/views";
import { sessionAddress } from "../route";
import { SessionActions } from "../session/actions";
import { LONGEST_TITLE, tagOf, titleOf } from "../session/title";
import { Store } from "../store";
import { Button } from "../ui/button";
import { openWhenMade, showFailure } from "../ui/message";
import { LoadFailure } from "../ui/notice";
import { useLoad } from "../ui/use-load";
import { useStore } from "../ui/use-store";
import { useWindowEvent } from "../ui/use-window-event";
import { type Listing, listSessions, type SavedSession, type Wanted } from "./list-sessions";
import { words } from "./words";

const times = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

// These outlive the component, so that the list is there at once, and as long as it was, on coming back.
const wanted = new Store<Wanted>({ search: "", pages: 1 });
const lastListed = new Store<Listing | undefined>(undefined);

/** A deleted session leaves the list at once, without waiting for it to be loaded again. */
const deleted = new Set<string | undefined>();
carriedOut.listen((done) => done?.command.type === "delete" && deleted.add(done.command.sessionId));

export function SavedSessions(): VNode {
  const asked = useStore(wanted);
  const list = useLoad(() => listSessions(asked), [asked, useStore(currentKey), useStore(carriedOut)], lastListed);
  useWindowEvent("focus", list.reload);
  const section = useRef<HTMLElement>(null);
  const sessions = list.value?.sessions.filter(({ id }) => !deleted.has(id));

  /** The focus goes to the entry that takes the deleted one's place, unless the user has put it elsewhere. */
  function refocus(index: number): void {
    requestAnimationFrame(() => {
      if (document.activeElement !== document.body) return;
      const links = section.current?.querySelectorAll("a") ?? [];
      (links[Math.min(index, links.length - 1)] ?? section.current?.querySelector("h2"))?.focus();
    });
  }

  return (
    <section ref={section} class="saved card stack" aria-label={words.savedTitle}>
      <div class="row spread">
        <h2 tabIndex={-1}>{words.savedTitle}</h2>
        <ImportButton />
      </div>
      <Filters {...asked} />
      <LoadFailure of={list} />
      {list.failure?.code === "KEY_NEEDED" && <p class="muted">{words.keyNeeded}</p>}
      {sessions?.length === 0 && <p class="muted">{list.value?.isFiltered ? words.noneFound : words.noneSaved}</p>}
      <ul>
        {sessions?.map((session, index) => (
          <Entry key={session.id} session={session} onDeleted={() => refocus(index)} />
        ))}
      </ul>
      {list.value?.more && <Button label={words.more} onClick={() => wanted.update({ pages: asked.pages + 1 })} />}
    </section>
  );
}

function Filters({ search, kind }: Wanted): VNode {
  return (
    <div class="filters">
      <input
        class="field"
        type="search"
        aria-label={words.search}
        placeholder={words.search}
        maxLength={LONGEST_TITLE}
        value={search}
        onInput={(event) => wanted.update({ search: event.currentTarget.value, pages: 1 })}
      />
      <select
        class="field"
        aria-label={words.puzzle}
        value={kind ?? ""}
        onChange={(event) => wanted.update({ kind: (event.currentTarget.value || undefined) as PuzzleKind, pages: 1 })}
      >
        <option value="">{words.allPuzzles}</option>
        {views.map((view) => (
          <option key={view.kind} value={view.kind}>
            {view.words.name}
          </option>
        ))}
      </select>
    </div>
  );
}

function Entry({ session, onDeleted }: { session: SavedSession; onDeleted: () => void }): VNode {
  const view = viewOf(session.kind);
  const facts = [
    tagOf(session),
    view.words.name,
    words.events(session.version),
    times.format(new Date(session.updatedAt)),
  ];
  return (
    <li>
      <view.Emblem />
      <div class="summary">
        <a href={sessionAddress(session.id)}>
          <bdi class="title">{titleOf(session)}</bdi>
        </a>
        <p class="muted">{facts.join(" · ")}</p>
      </div>
      <SessionActions session={session} onDeleted={onDeleted} />
    </li>
  );
}

function ImportButton(): VNode {
  const picker = useRef<HTMLInputElement>(null);

  function importChosen(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) openWhenMade(file.text().then((text) => submit(importSession(text)))).catch(showFailure);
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
