import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Say } from "../../words/say.ts";
import { type Given, readPosition, writePosition } from "./position-text.ts";
import { TextField } from "./text-field.tsx";

interface PositionFieldProps {
  /** The option that holds the position. */
  name: string;
  say: Say;
  rows: number[][] | undefined;
  help: string;
  example: string;
  /** Whether every cell is a single digit. */
  digits?: boolean;
  problem: string | null;
  onChange(given: Given): void;
  /** Fields that only make sense with a position. */
  children?: ComponentChildren;
}

export function PositionField({ rows, say, ...props }: PositionFieldProps): ComponentChildren {
  const [open, setOpen] = useState(rows !== undefined);
  const take = (text: string): string | null => {
    const given = readPosition(text, props.name, props.digits);
    if (given) props.onChange(given);
    return given ? null : say("unreadable");
  };
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{say("fromPosition")}</summary>
      <div class="stack">
        <TextField
          label={say("position")}
          help={props.help}
          placeholder={props.example}
          lines={4}
          text={writePosition(rows ?? [])}
          problem={props.problem}
          onText={take}
        />
        {rows && props.children}
      </div>
    </details>
  );
}
