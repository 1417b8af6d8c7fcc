import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Aim } from "./use-aim";

const FADE_PIXELS = 16;

export interface Key<Target> {
  readonly target: Target;
  readonly description: string;
  /** Written small, under the target. */
  readonly note: string | number;
  /** Missing when the key would change nothing. */
  readonly tint?: number;
}

interface Props<Target> {
  readonly keys: readonly Key<Target>[];
  readonly aim: Aim<Target>;
  /** The key to keep in view while nothing is aimed at. */
  readonly next?: Target;
  readonly disabled: boolean;
}

/** A row of moves that are large enough to press, however small the board's own pieces are. */
export function Keys<Target extends string | number>({ keys, aim, next, disabled }: Props<Target>): VNode {
  const row = useRef<HTMLDivElement>(null);
  const shown = aim.isTapped ? aim.target : next;

  useLayoutEffect(() => {
    const element = row.current!;
    const key = element.children[keys.findIndex(({ target }) => target === shown)] as HTMLElement | undefined;
    if (!key) return;
    // No further than it takes, so that a key which was tapped stays under the finger.
    const least = key.offsetLeft + key.offsetWidth + FADE_PIXELS - element.clientWidth;
    element.scrollLeft = Math.max(least, Math.min(element.scrollLeft, key.offsetLeft));
  }, [shown]);

  return (
    <div ref={row} class="keys">
      {keys.map(({ target, description, note, tint }) => (
        <button
          key={target}
          class={`key tinted${tint === undefined ? "" : " useful"}${target === shown ? " shown" : ""}`}
          style={{ "--tint": tint }}
          aria-disabled={disabled}
          onPointerMove={(event) => aim.hover(target, event)}
          onPointerLeave={(event) => aim.hover(undefined, event)}
          onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && aim.set(target)}
          onBlur={() => aim.target === target && !aim.isTapped && aim.set(undefined)}
          onClick={(event) => aim.press(target, event)}
        >
          <span class="spoken">{description}</span>
          <span aria-hidden="true">{target}</span>
          <small aria-hidden="true">{note}</small>
        </button>
      ))}
    </div>
  );
}
