import "./move-list.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/button";
import { words } from "./words";

const SHOWN = 20;
/** The window slides by this many at once, so that the moves do not shift under the eye at every step. */
const STRIDE = 10;

interface Props {
  readonly moves: readonly string[];
  /** The index of the first move that is not yet played. */
  readonly next: number;
  /** Says which of the played moves to mark as not the script's. */
  readonly isByHand?: (index: number) => boolean;
}

/** The part of a list of moves that lies round the next one or, on request, all of it. */
export function MoveList({ moves, next, isByHand }: Props): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const count = showsAll ? moves.length : SHOWN;
  const start = Math.max(0, Math.min(Math.floor((next - 1) / STRIDE) * STRIDE, moves.length - count));
  const lookOf = (index: number): string | undefined =>
    index >= next ? undefined : isByHand?.(index) ? "played by-hand" : "played";

  return (
    <>
      <ol class="move-list" tabIndex={showsAll ? 0 : undefined}>
        {start > 0 && <li class="more">…</li>}
        {moves.slice(start, start + count).map((move, offset) => (
          <li
            key={start + offset}
            class={lookOf(start + offset)}
            aria-current={start + offset === next ? "step" : undefined}
          >
            {move}
          </li>
        ))}
        {start + count < moves.length && <li class="more">…</li>}
      </ol>
      {moves.length > SHOWN && (
        <Button
          label={showsAll ? words.showFewer : words.showAll(moves.length)}
          onClick={() => setShowsAll(!showsAll)}
        />
      )}
    </>
  );
}
