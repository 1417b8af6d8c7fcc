import type { LucideIcon } from "lucide-preact";
import type { VNode } from "preact";
import { allowRepeat } from "./double-click";
import { clearFailure } from "./message";

interface Props {
  readonly label: string;
  readonly icon?: LucideIcon;
  /** An `icon` button shows its label only as a tooltip. */
  readonly look?: "plain" | "primary" | "danger" | "icon";
  readonly disabled?: boolean;
  /** It looks disabled and still reports a click, so that whoever presses it can be told why nothing happens. */
  readonly dimmed?: boolean;
  /** It goes one step at a time, so that each of several quick clicks counts. */
  readonly repeats?: boolean;
  /** Without it, the button submits its form. */
  readonly onClick?: (event: MouseEvent) => void;
}

/** Disabled only by ARIA, so that the keyboard keeps its place when the last move is undone. */
export function Button({ label, icon: Icon, look = "plain", disabled, dimmed, repeats, onClick }: Props): VNode {
  const tooltip = look === "icon" ? label : undefined;

  function click(event: MouseEvent): void {
    if (disabled) return event.preventDefault();
    if (repeats) allowRepeat();
    clearFailure();
    onClick?.(event);
  }

  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look}`}
      title={tooltip}
      aria-label={tooltip}
      aria-disabled={Boolean(disabled || dimmed)}
      onClick={click}
    >
      {Icon && <Icon size={17} />}
      {!tooltip && <span>{label}</span>}
    </button>
  );
}
