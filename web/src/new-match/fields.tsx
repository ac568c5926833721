import type { ComponentChildren } from "preact";
import { loadOptionsForm } from "../games/covers.ts";
import { translated } from "../platform/i18n.ts";
import { formatDuration } from "../platform/time.ts";
import { Choice } from "../../../packages/games/kit/choice.tsx";
import { Pending, useLoaded } from "../ui/loading.tsx";
import type { Offer } from "./offers.ts";

const t = translated({
  en: {
    clock: "Time for each move",
    none: "No clock",
    weekend: "outlasts a weekend",
    reserve: "Each player's reserve, spent when a move runs over",
    noReserve: "No reserve",
  },
  ru: {
    clock: "Время на ход",
    none: "Без часов",
    weekend: "переживёт выходные",
    reserve: "Запас игрока: тратится, когда ход затянулся",
    noReserve: "Без запаса",
  },
});

const DAY = 86_400;
export const OVER_A_WEEKEND = 3 * DAY;
const PRESETS = [30, 300, DAY];

export function ClockField({
  seconds,
  required,
  onChange,
}: {
  seconds: number;
  required?: boolean;
  onChange(seconds: number): void;
}): ComponentChildren {
  const options: [number, string][] = [
    [0, t.none],
    ...PRESETS.map((preset): [number, string] => [preset, formatDuration(preset)]),
    [OVER_A_WEEKEND, `${formatDuration(OVER_A_WEEKEND)}: ${t.weekend}`],
  ];
  return (
    <Choice legend={t.clock} options={options.slice(required ? 1 : 0)} value={seconds} onChange={onChange} />
  );
}

/** The reserves that suit a clock, after none. */
export function reservesFor(secondsPerMove: number): number[] {
  return secondsPerMove < DAY ? [0, 120, 600] : [0, 3 * DAY, 7 * DAY, 14 * DAY];
}

export function ReserveField({
  clock,
  seconds,
  onChange,
}: {
  clock: number;
  seconds: number;
  onChange(seconds: number): void;
}): ComponentChildren {
  const options = reservesFor(clock).map((reserve): [number, string] => [
    reserve,
    reserve ? formatDuration(reserve) : t.noReserve,
  ]);
  return <Choice legend={t.reserve} options={options} value={seconds} onChange={onChange} />;
}

interface GameOptionsProps {
  offer: Pick<Offer, "type" | "schema">;
  options: object;
  players: number;
  forOthers: boolean;
  onChange(options: object): void;
}

export function GameOptions({ offer: { type, schema }, ...props }: GameOptionsProps): ComponentChildren {
  const { value: OptionsForm, error } = useLoaded(() => loadOptionsForm(type), [type]);
  return OptionsForm ? <OptionsForm schema={schema} {...props} /> : <Pending error={error} />;
}
