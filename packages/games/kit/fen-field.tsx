import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Say } from "../../words/say.ts";
import type { Rules } from "../rules.ts";
import { TextField } from "./text-field.tsx";

interface FenFieldProps {
  fen: string | undefined;
  help: string;
  example: string;
  problem: string | null;
  say: Say;
  onChange(fen: string | undefined): void;
}

/** A position to start from, written as one line. */
export function FenField({ fen, help, example, problem, say, onChange }: FenFieldProps): ComponentChildren {
  const [open, setOpen] = useState(fen !== undefined);
  function take(text: string): null {
    onChange(text.trim() || undefined);
    return null;
  }
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{say("fromPosition")}</summary>
      <TextField
        label={say("position")}
        placeholder={example}
        lines={2}
        text={fen ?? ""}
        onText={take}
        {...{ help, problem }}
      />
    </details>
  );
}

/** Whether a match of two with these options would end at its deal. */
export function isDecided<Options, State>(rules: Rules<Options, State>, options: Options): boolean {
  const state = rules.open({ options, players: 2, first: 1, setups: [] }, () => 0);
  return rules.outcome({ options, players: 2, state, turn: 1 }) !== null;
}
