import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Aim } from "./use-aim";

const FADE_PIXELS = 16;

interface MoveButton<Target> {
  readonly target: Target;
  readonly description: string;
  /** Written small, under the target. */
  readonly note: string | number;
  /** Missing when the move would change nothing. */
  readonly tint?: number;
}

interface Props<Target> {
  readonly buttons: readonly MoveButton<Target>[];
  readonly aim: Aim<Target>;
  /** The button that a hint marks. It is kept in view while nothing is aimed at. */
  readonly hinted?: Target;
  readonly disabled: boolean;
}

/** A row of moves that are large enough to press, however small the board's own pieces are. */
export function MoveButtons<Target extends string | number>({ buttons, aim, hinted, disabled }: Props<Target>): VNode {
  const row = useRef<HTMLDivElement>(null);
  const shown = aim.isTapped ? aim.target : hinted;

  useLayoutEffect(() => {
    const element = row.current!;
    const button = element.children[buttons.findIndex(({ target }) => target === shown)] as HTMLElement | undefined;
    if (!button) return;
    // No further than it takes, so that a button which was tapped stays under the finger.
    const least = button.offsetLeft + button.offsetWidth + FADE_PIXELS - element.clientWidth;
    element.scrollLeft = Math.max(least, Math.min(element.scrollLeft, button.offsetLeft));
  }, [shown]);

  return (
    <div ref={row} class="move-buttons">
      {buttons.map(({ target, description, note, tint }) => (
        <button
          key={target}
          class={`tinted${tint === undefined ? "" : " useful"}${target === shown ? " shown" : ""}`}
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
