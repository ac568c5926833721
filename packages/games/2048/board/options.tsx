import type { ComponentChildren } from "preact";
import type { OptionsProps } from "../../../../web/src/games/board.ts";
import { translated } from "../../../../web/src/platform/i18n.ts";
import { inRows } from "../../kit/cells.ts";
import { Choice } from "../../kit/choice.tsx";
import { NumberField } from "../../kit/number-field.tsx";
import { PositionField } from "../../kit/position-field.tsx";
import { type Given, wholeField } from "../../kit/position-text.ts";
import type { Game2048Options } from "../rules.ts";

const t = translated({
  en: {
    size: "Board",
    score: "Score so far",
    help: "The tiles row by row, with 0 for an empty cell.",
    count: (needed: number, given: number) =>
      `This board has ${needed} cells, but the position has ${given}.`,
    odd: (value: number) => `${value} is not a tile: use 2, 4, 8 and so on, or 0.`,
    empty: "The board needs at least one tile.",
  },
  ru: {
    size: "Поле",
    score: "Набрано очков",
    help: "Плитки по строкам, 0 — пустая клетка.",
    count: (needed, given) => `Клеток на этом поле: ${needed}, а в позиции: ${given}.`,
    odd: (value) => `Плитки ${value} не бывает: пишите 2, 4, 8 и так далее или 0.`,
    empty: "На поле нужна хотя бы одна плитка.",
  },
});

const SIZES = [3, 4, 5, 6];

function findProblem(size: number, cells: number[]): string | null {
  if (cells.length !== size * size) return t.count(size * size, cells.length);
  const odd = cells.find((value) => value !== 0 && !/^10+$/.test(value.toString(2)));
  if (odd) return t.odd(odd);
  return cells.some(Boolean) ? null : t.empty;
}

export function Options({ options, onChange }: OptionsProps<Game2048Options>): ComponentChildren {
  const { size = 4, cells, score = 0 } = options;

  function takePosition(given: Given): void {
    const cells = given.rows.flat();
    const fitting = SIZES.find((side) => side * side === cells.length) ?? size;
    onChange(cells.length ? { size: fitting, cells, score: wholeField(given, "score") ?? score } : { size });
  }

  return (
    <div class="stack">
      <Choice
        legend={t.size}
        value={size}
        options={SIZES.map((side) => [side, `${side}×${side}`])}
        onChange={(size) => onChange({ ...options, size })}
      />
      <PositionField
        name="cells"
        rows={cells && inRows(cells, size)}
        help={t.help}
        example={"2 2 0\n0 4 0\n0 0 8"}
        problem={cells ? findProblem(size, cells) : null}
        onChange={takePosition}
      >
        <NumberField
          label={t.score}
          value={score}
          min={0}
          max={1e15}
          onChange={(score) => onChange({ ...options, score })}
        />
      </PositionField>
    </div>
  );
}
