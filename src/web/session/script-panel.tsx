import type { VNode } from "preact";
import type { PuzzleView, Scene } from "../puzzles/view";
import { MoveList } from "./move-list";
import { words } from "./words";

/** The moves that were really played, and then those of the script that are still to come. */
export function ScriptPanel({ view, scene }: { view: PuzzleView; scene: Scene }): VNode {
  const { playedMoves, scriptLeft } = scene.state;
  const script = view.scriptOf?.(scene);
  const moves = [...playedMoves, ...(script ?? []).slice(playedMoves.length)];
  const isByHand = (index: number): boolean => Boolean(script?.length) && playedMoves[index] !== script?.[index];
  const departure = playedMoves.findIndex((_, index) => isByHand(index));
  const title = script?.length ? words.script : words.played;

  return (
    <section class="card stack" aria-label={title}>
      <div class="row spread">
        <h2>{title}</h2>
        {!script && moves.length === 0 && <span class="muted">{words.atStart}</span>}
        {script && <span class="muted">{script.length > 0 ? words.scriptLeft(scriptLeft) : words.freePlay}</span>}
      </div>
      {moves.length > 0 && (
        <MoveList moves={moves.map(view.formatMove ?? String)} next={playedMoves.length} isByHand={isByHand} />
      )}
      {departure !== -1 && (
        <p class="muted">{words.departure(departure + 1, playedMoves[departure], script?.[departure])}</p>
      )}
    </section>
  );
}
