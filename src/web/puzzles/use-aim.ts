import { useState } from "preact/hooks";
import { allowRepeat } from "../ui/double-click";

export interface Aim<Target> {
  readonly target?: Target;
  /** Whether a tap chose the target, so that it stays until it is taken or cleared. */
  readonly isTapped: boolean;
  readonly set: (target: Target | undefined) => void;
  readonly hover: (target: Target | undefined, event: PointerEvent) => void;
  readonly press: (target: Target | undefined, event: MouseEvent) => void;
}

/** What is being pointed at. A finger cannot hover, so its first tap aims and its second takes. */
export function useAim<Target>(take: (target: Target) => void): Aim<Target> {
  const [{ target: aimed, isTapped }, setAim] = useState<{ target?: Target; isTapped: boolean }>({ isTapped: false });
  const set = (target: Target | undefined): void => setAim({ target, isTapped: false });
  return {
    target: aimed,
    isTapped,
    set,
    hover(target, { pointerType }) {
      if (pointerType !== "touch" && (target !== aimed || isTapped)) set(target);
    },
    press(target, { detail: clicks }) {
      // Keyboards and screen readers press with no click.
      const takes = target !== undefined && (target === aimed || clicks === 0);
      if (!takes || isTapped) allowRepeat();
      if (!takes) return setAim({ target, isTapped: target !== undefined });
      take(target);
      if (isTapped) set(undefined);
    },
  };
}
