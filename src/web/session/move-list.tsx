import "./move-list.css";
import type { VNode } from "preact";
import { formatNumber } from "../language";
import type { Script } from "../puzzles/view";

const SHOWN = 20;
/** The window slides by this many at once, so that the moves do not shift under the eye at every step. */
const STRIDE = 10;

/** The part of a list of moves that lies round the next one. */
export function MoveList({ moves, next }: Script): VNode {
  const start = Math.max(0, Math.min(Math.floor((next - 1) / STRIDE) * STRIDE, moves.length - SHOWN));
  const later = moves.length - start - SHOWN;
  return (
    <ol class="move-list">
      {start > 0 && <li class="more">…</li>}
      {moves.slice(start, start + SHOWN).map((move, offset) => (
        <li
          key={start + offset}
          class={start + offset < next ? "played" : undefined}
          aria-current={start + offset === next ? "step" : undefined}
        >
          {move}
        </li>
      ))}
      {later > 0 && <li class="more">+{formatNumber(later)}</li>}
    </ol>
  );
}
