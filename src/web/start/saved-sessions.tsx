import { Upload } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PuzzleKind } from "../../puzzles/rules";
import { importSession } from "../api/commands";
import { identity, personalStore } from "../api/identity";
import { language } from "../language";
import { viewOf, views } from "../puzzles/views";
import { sessionAddress } from "../route";
import { SessionActions } from "../session/actions";
import { LONGEST_TITLE, tagOf, titleOf } from "../session/title";
import { Button } from "../ui/button";
import { openWhenMade } from "../ui/message";
import { LoadFailure } from "../ui/notice";
import { useLoad } from "../ui/use-load";
import { useStore } from "../ui/use-store";
import { type Listing, listSessions, type SavedSession, type Wanted, watchSessions } from "./list-sessions";
import { words } from "./words";

/** A lone consonant after a syllable is the start of the next one. */
const UNFINISHED_SYLLABLE = /(?<=[가-힣] ?)[ㄱ-ㅎ]$/;

const times = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

// These outlive the component, so that the list is there at once, and as long as it was, on coming back.
const wanted = personalStore<Wanted>({ search: "", pages: 1 });
const lastListed = personalStore<Listing | undefined>(undefined);

export function SavedSessions(): VNode {
  const asked = useStore(wanted);
  const { signal, trouble } = useStore(identity);
  const list = useLoad(() => listSessions(asked), [asked, trouble], lastListed);
  useLayoutEffect(() => watchSessions(list.reload), [signal, trouble]);
  const listing = list.value?.whose === signal && !trouble ? list.value : undefined;
  const section = useRef<HTMLElement>(null);
  const deletedAt = useRef<number>(undefined);

  // The focus goes to the entry that takes a deleted one's place, unless the user has put it elsewhere.
  useLayoutEffect(() => {
    if (deletedAt.current === undefined || list.loading) return;
    const links = section.current!.querySelectorAll("a");
    const next = links[Math.min(deletedAt.current, links.length - 1)] ?? section.current!.querySelector("h2");
    if (document.activeElement === document.body) next.focus();
    deletedAt.current = undefined;
  }, [list.loading]);

  function onDeleted(index: number): void {
    deletedAt.current = index;
    list.reload();
  }

  return (
    <section ref={section} class="saved card stack" aria-label={words.savedTitle}>
      <div class="row spread">
        <h2 tabIndex={-1}>{words.savedTitle}</h2>
        <ImportButton />
      </div>
      <Filters {...asked} />
      <LoadFailure of={list} />
      {trouble && <p class="muted">{words.tokenNeeded}</p>}
      {listing?.sessions.length === 0 && <p class="muted">{listing.isFiltered ? words.noneFound : words.noneSaved}</p>}
      <ul>
        {listing?.sessions.map((session, index) => (
          <Entry key={session.id} session={session} onRenamed={list.reload} onDeleted={() => onDeleted(index)} />
        ))}
      </ul>
      {listing?.more && <Button label={words.more} onClick={() => wanted.update({ pages: asked.pages + 1 })} />}
    </section>
  );
}

function Filters({ search, kind }: Wanted): VNode {
  // A Korean keyboard keeps the last syllable open until something else is pressed, so the search cannot wait for it.
  function searchFor({ value }: HTMLInputElement): void {
    const typed = value.replace(UNFINISHED_SYLLABLE, "");
    if (typed !== search) wanted.update({ search: typed, pages: 1 });
  }

  return (
    <div class="filters">
      <input
        class="field"
        type="search"
        aria-label={words.search}
        placeholder={words.search}
        maxLength={LONGEST_TITLE}
        defaultValue={search}
        onInput={(event) => searchFor(event.currentTarget)}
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

interface EntryProps {
  readonly session: SavedSession;
  readonly onRenamed: () => void;
  readonly onDeleted: () => void;
}

function Entry({ session, ...handlers }: EntryProps): VNode {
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
      <SessionActions session={session} {...handlers} />
    </li>
  );
}

function ImportButton(): VNode {
  const picker = useRef<HTMLInputElement>(null);

  function importChosen(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) openWhenMade(file.text().then(importSession));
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
