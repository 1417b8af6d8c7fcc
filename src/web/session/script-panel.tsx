import type { VNode } from "preact";
import type { PuzzleView } from "../puzzles/view";
import { MoveList } from "./move-list";
import type { Moment } from "./replay";
import { words } from "./words";

interface Props {
  readonly view: PuzzleView;
  readonly script?: readonly string[];
  readonly played: Moment["played"];
  readonly unsavedAfter?: number;
}

/** The moves that were really played, and then those of the script that are still to come. */
export function ScriptPanel({ view, script, played, unsavedAfter = Infinity }: Props): VNode {
  const toCome = script?.slice(played.length) ?? [];
  const moves = [...played.map(({ move }) => move), ...toCome];
  const isByHand = (index: number): boolean => Boolean(script?.length) && moves[index] !== script?.[index];
  const marksOf = (index: number): string =>
    `${isByHand(index) ? "by-hand" : ""} ${played[index].version > unsavedAfter ? "unsaved" : ""}`;
  const departure = played.findIndex((_, index) => isByHand(index));
  const title = script?.length ? words.script : words.played;

  return (
    <section class="card stack" aria-label={title}>
      <div class="row spread">
        <h2>{title}</h2>
        {!script && moves.length === 0 && <span class="muted">{words.atStart}</span>}
        {script && <span class="muted">{script.length > 0 ? words.scriptLeft(toCome.length) : words.freePlay}</span>}
      </div>
      {moves.length > 0 && (
        <MoveList moves={moves.map(view.formatMove ?? String)} next={played.length} marksOf={marksOf} />
      )}
      {departure !== -1 && <p class="muted">{words.departure(departure + 1, moves[departure], script?.[departure])}</p>}
    </section>
  );
}
