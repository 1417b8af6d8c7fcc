import "./basket.css";
import type { VNode } from "preact";
import { formatNumber } from "../../language";
import type { ClawScene } from "./api";
import { Doll } from "./doll";
import { lastPick } from "./last-pick";
import { words } from "./words";

/** Only the top of the basket matters to play, so those that do not fit are counted. */
export function Basket({ scene, room }: { scene: ClawScene; room: number }): VNode {
  const { basket, moveCount } = scene.state;
  const pick = lastPick(scene);
  const hidden = Math.max(0, basket.length - room + 1);
  const shown = basket.slice(hidden).map((kind, index) => ({ kind, place: hidden + index + 1 }));

  return (
    <div class="basket" style={{ "--room": room }}>
      <ol aria-label={words.basket}>
        {pick?.popped && (
          <li key={`pop ${moveCount}`} class="pop">
            <Doll kind={pick.doll} />
            <Doll kind={pick.doll} />
            <strong>{words.pop}</strong>
          </li>
        )}
        {shown.toReversed().map(({ kind, place }) => (
          <li key={place} class={pick?.popped === false && place === basket.length ? "dropped" : undefined}>
            <Doll kind={kind} />
          </li>
        ))}
        {hidden > 0 && <li class="muted">+{formatNumber(hidden)}</li>}
      </ol>
      <span class="muted">{words.basket}</span>
    </div>
  );
}
