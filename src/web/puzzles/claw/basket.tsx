import "./basket.css";
import type { VNode } from "preact";
import type { ClawPuzzle } from "../../../puzzles/rules";
import { formatCount } from "../../language";
import type { Zoom } from "../use-zoom";
import type { Scene } from "../view";
import { Doll } from "./doll";
import { words } from "./words";

/** Its dolls keep a size that can be read, whatever the board's zoom. */
const LEAST_CELL = 28;
/** Its floor, its name, and the count of the dolls that are not shown. */
const RESERVED_HEIGHT = 52;
const LEAST_ROOM = 3;

/** Only the top of the basket matters to play, so those that do not fit are counted. */
export function Basket({ scene, rows, zoom }: { scene: Scene<ClawPuzzle>; rows: number; zoom: Zoom }): VNode {
  const height = Math.min(zoom.room.height - RESERVED_HEIGHT, zoom.cell * Math.max(rows, LEAST_ROOM));
  const cell = zoom.zoomOut ? LEAST_CELL : Math.max(LEAST_CELL, zoom.cell);
  const room = Math.max(2, Math.floor(height / cell));
  const { basket, moveCount } = scene.state;
  const pick = scene.before && scene.state.lastMove;
  const hidden = Math.max(0, basket.length - room + 1);
  const shown = basket.slice(hidden).map((kind, index) => ({ kind, place: hidden + index + 1 }));

  return (
    <div class="basket" style={{ "--room": room, "--cell": `${cell}px` }}>
      <ol aria-label={words.basket}>
        {pick?.popped && (
          <li key={`pop ${moveCount}`} class="pop">
            <Doll kind={pick.doll!} />
            <Doll kind={pick.doll!} />
            <strong>{words.pop}</strong>
          </li>
        )}
        {shown.toReversed().map(({ kind, place }) => (
          <li key={place} class={pick?.doll && !pick.popped && place === basket.length ? "dropped" : undefined}>
            <Doll kind={kind} />
          </li>
        ))}
        {hidden > 0 && <li class="muted">+{formatCount(hidden)}</li>}
      </ol>
      <span class="muted">{words.basket}</span>
    </div>
  );
}
