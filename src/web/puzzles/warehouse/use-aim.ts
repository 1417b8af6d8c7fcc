import { useState } from "preact/hooks";

export interface Aim {
  readonly letter?: string;
  readonly set: (letter: string | undefined) => void;
  readonly hover: (letter: string | undefined, event: PointerEvent) => void;
  readonly press: (letter: string | undefined, event: MouseEvent) => void;
}

/** The letter being pointed at. A finger cannot hover, so its first tap aims and its second takes. */
export function useAim(take: (letter: string) => void): Aim {
  const [aimed, set] = useState<string>();
  return {
    letter: aimed,
    set,
    hover(letter, { pointerType }) {
      if (pointerType !== "touch") set(letter);
    },
    press(letter, { detail: clicks }) {
      // Keyboards and screen readers press with no click.
      if (letter && (letter === aimed || clicks === 0)) take(letter);
      else set(letter);
    },
  };
}
