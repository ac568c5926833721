import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import {
  Choice,
  FirstMover,
  type Given,
  indices,
  inRows,
  NumberField,
  type OptionsProps,
  PositionField,
  type Say,
  wholeField,
} from "../../kit/index.ts";
import { MAX_CELLS, type NineteenOptions } from "../rules.ts";

const DEALS = ["easy", "medium", "hard", "classic"] as const;
const WIDTH = { min: 4, max: 20 };
const COUNT = { min: 0, max: 1e9 };
const CLASSIC_SUM = 10;

function findProblem(sum: number, cells: number[], counts: number[], say: Say): string | null {
  // A pasted state brings these along, and a player alone has no fields for them.
  if (counts.some((count) => count < COUNT.min || count > COUNT.max))
    return say("form.counts", { most: COUNT.max });
  if (cells.length > MAX_CELLS) return say("form.long", { most: MAX_CELLS });
  const large = cells.find((number) => number >= sum);
  if (large) return say("form.large", { most: sum - 1, given: large });
  return cells.some(Boolean) ? null : say("form.empty");
}

function withPosition(options: Partial<NineteenOptions>, given: Given): Partial<NineteenOptions> {
  const [top, second] = given.rows;
  if (!top) return { ...options, cells: undefined, scores: undefined, appends: undefined };
  const typedWidth = second && top.length >= WIDTH.min && top.length <= WIDTH.max ? top.length : undefined;
  const { scores } = given.fields;
  return {
    ...options,
    cells: given.rows.flat(),
    width: wholeField(given, "width") ?? typedWidth ?? options.width,
    scores: Array.isArray(scores) && scores.every(Number.isInteger) ? scores : options.scores,
    appends: wholeField(given, "appends") ?? options.appends,
  };
}

export function Options(props: OptionsProps<NineteenOptions>): ComponentChildren {
  const { options, players, say, onChange } = props;
  const { width = 9, level = "medium", sum = CLASSIC_SUM, append = "stuck", cells } = options;
  const change = (changed: Partial<NineteenOptions>): void => onChange({ ...options, ...changed });
  const scores = indices(players).map((seat) => options.scores?.[seat] ?? 0);
  useEffect(() => {
    if (options.scores && options.scores.length !== players) change({ scores });
  });

  return (
    <div class="stack">
      <Choice<(typeof DEALS)[number]>
        legend={say("form.deal")}
        value={options.deal === "classic" ? "classic" : level}
        options={DEALS.map((deal) => [deal, say(`form.${deal}`)])}
        onChange={(deal) =>
          change(deal === "classic" ? { deal, sum: CLASSIC_SUM } : { deal: "random", level: deal })
        }
      />
      <div class="option-pair">
        <NumberField
          label={say("form.width")}
          value={width}
          {...WIDTH}
          onChange={(width) => change({ width })}
        />
        <NumberField
          label={say("form.sum")}
          value={sum}
          min={4}
          max={30}
          onChange={(sum) => change(sum === CLASSIC_SUM ? { sum } : { sum, deal: "random" })}
        />
      </div>
      <Choice
        legend={say("form.append")}
        value={append}
        options={(["stuck", "any"] as const).map((when) => [when, say(`form.${when}`)])}
        onChange={(append) => change({ append })}
      />
      <FirstMover {...props} byDefault={1} />
      <PositionField
        name="cells"
        say={say}
        rows={cells && inRows(cells, width)}
        help={say("form.help")}
        example={"1 2 3 4 5\n9 0 7 6 5"}
        digits={sum <= 10}
        problem={cells ? findProblem(sum, cells, [...scores, options.appends ?? 0], say) : null}
        onChange={(given) => onChange(withPosition(options, given))}
      >
        {players > 1 && (
          <div class="option-pair">
            {scores.map((score, index) => (
              <NumberField
                key={index}
                label={say("form.score", { seat: index + 1 })}
                value={score}
                {...COUNT}
                onChange={(score) => change({ scores: scores.with(index, score) })}
              />
            ))}
            <NumberField
              label={say("form.appends")}
              value={options.appends ?? 0}
              {...COUNT}
              onChange={(appends) => change({ appends })}
            />
          </div>
        )}
      </PositionField>
    </div>
  );
}
