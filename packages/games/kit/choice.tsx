import type { ComponentChildren } from "preact";
import { useUniqueId } from "./unique-id.ts";

interface ChoiceProps<Value> {
  legend: string;
  options: [value: Value, label: ComponentChildren][];
  value: Value;
  onChange(value: Value): void;
}

/** Radio buttons that look like a row of keys. */
export function Choice<Value>({ legend, options, value, onChange }: ChoiceProps<Value>): ComponentChildren {
  const name = useUniqueId();
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      {options.map(([option, label]) => (
        <label key={String(option)}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {label}
        </label>
      ))}
    </fieldset>
  );
}
