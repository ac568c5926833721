import type { ComponentChildren } from "preact";
import { allEmpty } from "../../helpers/heaps.ts";
import {
  Choice,
  FirstMover,
  type OptionsProps,
  readPosition,
  TextField,
  writePosition,
} from "../../kit/index.ts";
import type { NimOptions } from "../rules.ts";

export function Options(props: OptionsProps<NimOptions>): ComponentChildren {
  const { options, say, onChange } = props;
  const { heaps = [3, 4, 5], misere = false } = options;

  function takeHeaps(text: string): string | null {
    const heaps = readPosition(text, "heaps")?.rows.flat();
    if (!heaps || heaps.length > 10 || heaps.some((stones) => stones > 99)) return say("form.help");
    if (allEmpty(heaps)) return say("form.empty");
    onChange({ ...options, heaps });
    return null;
  }

  return (
    <div class="stack">
      <TextField
        label={say("form.heaps")}
        help={say("form.help")}
        lines={1}
        text={writePosition([heaps])}
        onText={takeHeaps}
      />
      <Choice
        legend={say("form.last")}
        value={misere}
        options={[
          [false, say("form.wins")],
          [true, say("form.loses")],
        ]}
        onChange={(misere) => onChange({ ...options, misere })}
      />
      <FirstMover {...props} byDefault={1} />
    </div>
  );
}
