import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { OptionsProps } from "../../../../web/src/games/board.ts";
import { formatNumber, translated } from "../../../../web/src/platform/i18n.ts";
import { indices, inRows } from "../../kit/cells.ts";
import { Choice } from "../../kit/choice.tsx";
import { FirstMover } from "../../kit/first-mover.tsx";
import { NumberField } from "../../kit/number-field.tsx";
import { PositionField } from "../../kit/position-field.tsx";
import { type Given, wholeField } from "../../kit/position-text.ts";
import { MAX_CELLS, type NineteenOptions } from "../rules.ts";
import { words } from "./listing.ts";

const t = translated({
  en: {
    deal: "Numbers",
    width: "Cells in a row",
    sum: "A pair adds up to",
    append: "You may append",
    stuck: "When stuck",
    any: "At any time",
    appends: "Appends so far",
    score: (seat: number) => `Score of player ${seat}`,
    help: "The numbers row by row, with 0 for a crossed cell.",
    large: (most: number, given: number) => `With this sum a cell holds at most ${most}, not ${given}.`,
    long: (most: string) => `A board holds at most ${most} cells.`,
    counts: (most: string) => `Scores and appends are from 0 to ${most}.`,
    empty: "The board needs at least one number that isn't crossed out.",
  },
  ru: {
    deal: "Числа",
    width: "Клеток в строке",
    sum: "Сумма пары",
    append: "Дописывать можно",
    stuck: "Когда нет пар",
    any: "В любой ход",
    appends: "Уже дописано раз",
    score: (seat) => `Очки игрока ${seat}`,
    help: "Числа по строкам, 0 — зачёркнутая клетка.",
    large: (most, given) => `При такой сумме число в клетке не больше ${most}, а здесь ${given}.`,
    long: (most) => `На поле помещается не больше ${most} клеток.`,
    counts: (most) => `Очки и число дописываний — от 0 до ${most}.`,
    empty: "Нужно хотя бы одно незачёркнутое число.",
  },
});

const DEALS = ["easy", "medium", "hard", "classic"] as const;
const WIDTH = { min: 4, max: 20 };
const COUNT = { min: 0, max: 1e9 };
const CLASSIC_SUM = 10;

function findProblem(sum: number, cells: number[], counts: number[]): string | null {
  // A pasted state brings these along, and a player alone has no fields for them.
  if (counts.some((count) => count < COUNT.min || count > COUNT.max))
    return t.counts(formatNumber(COUNT.max));
  if (cells.length > MAX_CELLS) return t.long(formatNumber(MAX_CELLS));
  const large = cells.find((number) => number >= sum);
  if (large) return t.large(sum - 1, large);
  return cells.some(Boolean) ? null : t.empty;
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
  const { options, players, onChange } = props;
  const { width = 9, level = "medium", sum = CLASSIC_SUM, append = "stuck", cells } = options;
  const change = (changed: Partial<NineteenOptions>): void => onChange({ ...options, ...changed });
  const scores = indices(players).map((seat) => options.scores?.[seat] ?? 0);
  useEffect(() => {
    if (options.scores && options.scores.length !== players) change({ scores });
  });

  return (
    <div class="stack">
      <Choice<(typeof DEALS)[number]>
        legend={t.deal}
        value={options.deal === "classic" ? "classic" : level}
        options={DEALS.map((deal) => [deal, words[deal]])}
        onChange={(deal) =>
          change(deal === "classic" ? { deal, sum: CLASSIC_SUM } : { deal: "random", level: deal })
        }
      />
      <div class="option-pair">
        <NumberField label={t.width} value={width} {...WIDTH} onChange={(width) => change({ width })} />
        <NumberField
          label={t.sum}
          value={sum}
          min={4}
          max={30}
          onChange={(sum) => change(sum === CLASSIC_SUM ? { sum } : { sum, deal: "random" })}
        />
      </div>
      <Choice
        legend={t.append}
        value={append}
        options={(["stuck", "any"] as const).map((when) => [when, t[when]])}
        onChange={(append) => change({ append })}
      />
      <FirstMover {...props} byDefault={1} />
      <PositionField
        name="cells"
        rows={cells && inRows(cells, width)}
        help={t.help}
        example={"1 2 3 4 5\n9 0 7 6 5"}
        digits={sum <= 10}
        problem={cells ? findProblem(sum, cells, [...scores, options.appends ?? 0]) : null}
        onChange={(given) => onChange(withPosition(options, given))}
      >
        {players > 1 && (
          <div class="option-pair">
            {scores.map((score, index) => (
              <NumberField
                key={index}
                label={t.score(index + 1)}
                value={score}
                {...COUNT}
                onChange={(score) => change({ scores: scores.with(index, score) })}
              />
            ))}
            <NumberField
              label={t.appends}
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
