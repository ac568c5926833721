import type { ComponentChildren } from "preact";
import {
  Choice,
  type Given,
  inRows,
  NumberField,
  type OptionsProps,
  PositionField,
  type Say,
  wholeField,
} from "../../kit/index.ts";
import type { Game2048Options } from "../rules.ts";

const SIZES = [3, 4, 5, 6];

function findProblem(size: number, cells: number[], say: Say): string | null {
  if (cells.length !== size * size) return say("form.count", { needed: size * size, given: cells.length });
  const odd = cells.find((value) => value !== 0 && !/^10+$/.test(value.toString(2)));
  if (odd) return say("form.odd", { value: odd });
  return cells.some(Boolean) ? null : say("form.empty");
}

export function Options({ options, say, onChange }: OptionsProps<Game2048Options>): ComponentChildren {
  const { size = 4, cells, score = 0 } = options;

  function takePosition(given: Given): void {
    const cells = given.rows.flat();
    const fitting = SIZES.find((side) => side * side === cells.length) ?? size;
    onChange(cells.length ? { size: fitting, cells, score: wholeField(given, "score") ?? score } : { size });
  }

  return (
    <div class="stack">
      <Choice
        legend={say("form.size")}
        value={size}
        options={SIZES.map((side) => [side, `${side}×${side}`])}
        onChange={(size) => onChange({ ...options, size })}
      />
      <PositionField
        name="cells"
        say={say}
        rows={cells && inRows(cells, size)}
        help={say("form.help")}
        example={"2 2 0\n0 4 0\n0 0 8"}
        problem={cells ? findProblem(size, cells, say) : null}
        onChange={takePosition}
      >
        <NumberField
          label={say("form.score")}
          value={score}
          min={0}
          max={1e15}
          onChange={(score) => onChange({ ...options, score })}
        />
      </PositionField>
    </div>
  );
}
