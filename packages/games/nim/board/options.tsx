import type { ComponentChildren } from "preact";
import type { OptionsProps } from "../../../../web/src/games/board.ts";
import { translated } from "../../../../web/src/platform/i18n.ts";
import { allEmpty } from "../../helpers/heaps.ts";
import { Choice } from "../../kit/choice.tsx";
import { FirstMover } from "../../kit/first-mover.tsx";
import { readPosition, writePosition } from "../../kit/position-text.ts";
import { TextField } from "../../kit/text-field.tsx";
import type { NimOptions } from "../rules.ts";

const t = translated({
  en: {
    heaps: "Stones in each heap",
    help: "Up to ten numbers from 0 to 99, with spaces between them.",
    empty: "At least one heap needs a stone.",
    last: "Whoever takes the last stone",
    wins: "Wins",
    loses: "Loses (misère)",
  },
  ru: {
    heaps: "Камней в каждой кучке",
    help: "До десяти чисел от 0 до 99 через пробел.",
    empty: "Хотя бы в одной кучке должен быть камень.",
    last: "Кто взял последний камень",
    wins: "Выиграл",
    loses: "Проиграл (мизер)",
  },
});

export function Options(props: OptionsProps<NimOptions>): ComponentChildren {
  const { options, onChange } = props;
  const { heaps = [3, 4, 5], misere = false } = options;

  function takeHeaps(text: string): string | null {
    const heaps = readPosition(text, "heaps")?.rows.flat();
    if (!heaps || heaps.length > 10 || heaps.some((stones) => stones > 99)) return t.help;
    if (allEmpty(heaps)) return t.empty;
    onChange({ ...options, heaps });
    return null;
  }

  return (
    <div class="stack">
      <TextField label={t.heaps} help={t.help} lines={1} text={writePosition([heaps])} onText={takeHeaps} />
      <Choice
        legend={t.last}
        value={misere}
        options={[
          [false, t.wins],
          [true, t.loses],
        ]}
        onChange={(misere) => onChange({ ...options, misere })}
      />
      <FirstMover {...props} byDefault={1} />
    </div>
  );
}
