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
  /** The classes of a move that has been played. */
  readonly marksOf?: (index: number) => string;
}

/** The part of a list of moves that lies round the next one or, on request, all of it. */
export function MoveList({ moves, next, marksOf }: Props): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const count = showsAll ? moves.length : SHOWN;
  const start = Math.max(0, Math.min(Math.floor((next - 1) / STRIDE) * STRIDE, moves.length - count));

  return (
    <>
      <ol class="move-list" tabIndex={showsAll ? 0 : undefined}>
        {start > 0 && <li class="more">…</li>}
        {moves.slice(start, start + count).map((move, offset) => (
          <li
            key={start + offset}
            class={start + offset < next ? `played ${marksOf?.(start + offset)}` : undefined}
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
