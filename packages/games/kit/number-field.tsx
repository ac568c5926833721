import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface NumberFieldProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

/** Reports only whole numbers in range. Anything else stays in the field, where the form refuses it. */
export function NumberField({ label, value, min, max, onChange }: NumberFieldProps): ComponentChildren {
  const [draft, setDraft] = useState<string | null>(null);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        inputMode="numeric"
        required
        min={min}
        max={max}
        value={draft ?? value}
        onInput={({ currentTarget: input }) => {
          setDraft(input.value);
          if (input.validity.valid) onChange(input.valueAsNumber);
        }}
        onBlur={({ currentTarget: input }) => input.validity.valid && setDraft(null)}
      />
    </label>
  );
}
