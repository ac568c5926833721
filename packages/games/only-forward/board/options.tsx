import type { ComponentChildren } from "preact";
import {
  FirstMover,
  type Given,
  letter,
  NumberField,
  type OptionsProps,
  PositionField,
  wholeField,
} from "../../kit/index.ts";
import { gaps, type OnlyForwardOptions } from "../rules.ts";

const MAX_WIDTH = 16;

export function Options(props: OptionsProps<OnlyForwardOptions>): ComponentChildren {
  const { options, say, onChange } = props;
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
    if (pieces.some((side) => side.length !== width)) return say("form.shape", { width });
    const column = gaps({ height, pieces }).findIndex((gap) => gap < 0);
    return column < 0 ? null : say("form.overlap", { column: letter(column) });
  }

  return (
    <div class="stack">
      <div class="option-pair">
        <NumberField
          label={say("form.width")}
          value={width}
          min={1}
          max={MAX_WIDTH}
          onChange={(width) => change({ width })}
        />
        <NumberField
          label={say("form.height")}
          value={height}
          min={4}
          max={32}
          onChange={(height) => change({ height })}
        />
      </div>
      <FirstMover {...props} byDefault="random" />
      <PositionField
        name="pieces"
        say={say}
        rows={pieces}
        help={say("form.help")}
        example={"0 3 1 2\n2 0 3 1"}
        problem={findProblem()}
        onChange={takePosition}
      />
    </div>
  );
}
