// A double click is one press. Its first click may change what a control does, or bring another under the pointer, so
// a second click on the same place is dropped, unless the control that took the first one allows a repeat.

const PRESSABLE = "a, button, .board-scroller";

/** Where the last control was when it was pressed. Browsers count quick taps on two neighbours as a double one too. */
let pressed: DOMRect | undefined;

export function guardDoubleClicks(): void {
  addEventListener(
    "click",
    (event) => {
      if (event.detail > 1 && pressed && isWithin(event, pressed)) {
        event.preventDefault();
        event.stopPropagation();
      } else pressed = (event.target as Element).closest(PRESSABLE)?.getBoundingClientRect();
    },
    { capture: true },
  );
}

/** For the click handler of a control that stays in place, and that people mean to press in quick succession. */
export function allowRepeat(): void {
  pressed = undefined;
}

function isWithin({ clientX, clientY }: MouseEvent, { left, right, top, bottom }: DOMRect): boolean {
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}
