import type { ComponentChildren } from "preact";
import type { OptionsProps } from "../../../../web/src/games/board.ts";
import { translated } from "../../../../web/src/platform/i18n.ts";
import { letter } from "../../kit/cells.ts";
import { FirstMover } from "../../kit/first-mover.tsx";
import { NumberField } from "../../kit/number-field.tsx";
import { PositionField } from "../../kit/position-field.tsx";
import { type Given, wholeField } from "../../kit/position-text.ts";
import { gaps, type OnlyForwardOptions } from "../rules.ts";

const t = translated({
  en: {
    width: "Columns",
    height: "Rows",
    help: "Two lines, the first player's and then the second's: how far each piece stands from its own back row.",
    shape: (width: number) => `Write two lines, each with a number for every column (${width}).`,
    overlap: (column: string) => `The pieces in column ${column} overlap or have passed each other.`,
  },
  ru: {
    width: "Столбцов",
    height: "Рядов",
    help: "Две строки, первого игрока и второго: на сколько клеток каждая фишка отошла от своего края.",
    shape: (width) => `Нужны две строки, в каждой по числу на столбец (${width}).`,
    overlap: (column) => `Фишки в столбце ${column} стоят на одной клетке или разминулись.`,
  },
});

const MAX_WIDTH = 16;

export function Options(props: OptionsProps<OnlyForwardOptions>): ComponentChildren {
  const { options, onChange } = props;
  const { width = 8, height = 8, pieces } = options;
  const change = (changed: Partial<OnlyForwardOptions>): void => onChange({ ...options, ...changed });

  function takePosition(given: Given): void {
    const [ones, ...rest] = given.rows;
    change({
      pieces: ones && [ones, rest.flat()],
      width: ones ? Math.min(ones.length, MAX_WIDTH) : width,
      height: wholeField(given, "height") ?? height,
    });
  }

  function findProblem(): string | null {
    if (!pieces) return null;
    if (pieces.some((side) => side.length !== width)) return t.shape(width);
    const column = gaps({ height, pieces }).findIndex((gap) => gap < 0);
    return column < 0 ? null : t.overlap(letter(column));
  }

  return (
    <div class="stack">
      <div class="option-pair">
        <NumberField
          label={t.width}
          value={width}
          min={1}
          max={MAX_WIDTH}
          onChange={(width) => change({ width })}
        />
        <NumberField
          label={t.height}
          value={height}
          min={4}
          max={32}
          onChange={(height) => change({ height })}
        />
      </div>
      <FirstMover {...props} byDefault="random" />
      <PositionField
        name="pieces"
        rows={pieces}
        help={t.help}
        example={"0 3 1 2\n2 0 3 1"}
        problem={findProblem()}
        onChange={takePosition}
      />
    </div>
  );
}
