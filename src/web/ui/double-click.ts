/**
 * A double click is meant for one control. When the first click takes that control away, as a fork or a dialog's
 * button does, the second must not press whatever has come to be under the pointer.
 */
export function guardDoubleClicks(): void {
  let pressed: Element | null = null;
  addEventListener(
    "click",
    (event) => {
      if (event.detail <= 1) pressed = (event.target as Element).closest("a, button");
      else if (pressed && !pressed.isConnected) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    { capture: true },
  );
}
