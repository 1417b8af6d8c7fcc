import type { LucideIcon } from "lucide-preact";
import type { VNode } from "preact";

interface Props {
  readonly label: string;
  readonly icon?: LucideIcon;
  /** An `icon` button shows its label only as a tooltip. */
  readonly look?: "plain" | "primary" | "danger" | "icon";
  readonly disabled?: boolean;
  /** Without it, the button submits its form. */
  readonly onClick?: (event: MouseEvent) => void;
}

/** Disabled only by ARIA, so that the keyboard keeps its place when the last move is undone. */
export function Button({ label, icon: Icon, look = "plain", disabled = false, onClick }: Props): VNode {
  const tooltip = look === "icon" ? label : undefined;
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look}`}
      title={tooltip}
      aria-label={tooltip}
      aria-disabled={disabled}
      onClick={(event) => (disabled ? event.preventDefault() : onClick?.(event))}
    >
      {Icon && <Icon size={17} />}
      {!tooltip && <span>{label}</span>}
    </button>
  );
}
