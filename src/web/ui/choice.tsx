import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface Props<Value> {
  readonly label: string;
  readonly options: Readonly<Record<Value & string, string>>;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** A few radio buttons, drawn as one control. */
export function Choice<Value extends string>({ label, options, value, onChange }: Props<Value>): VNode {
  const name = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {(Object.keys(options) as Value[]).map((option) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {options[option]}
        </label>
      ))}
    </div>
  );
}
