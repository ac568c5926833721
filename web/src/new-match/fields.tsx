import type { ComponentChildren } from "preact";
import { loadOptionsForm } from "../games/covers.ts";
import { translated } from "../platform/i18n.ts";
import { formatDuration } from "../platform/time.ts";
import { Choice } from "../ui/choice.tsx";
import { Pending, useLoaded } from "../ui/loading.tsx";
import type { Offer } from "./offers.ts";

const t = translated({
  en: { clock: "Time for each move", none: "No clock", weekend: "outlasts a weekend" },
  ru: { clock: "Время на ход", none: "Без часов", weekend: "переживёт выходные" },
});

const DAY = 86_400;
export const OVER_A_WEEKEND = 3 * DAY;
const PRESETS = [30, 300, DAY];

export function ClockField({
  seconds,
  onChange,
}: {
  seconds: number;
  onChange(seconds: number): void;
}): ComponentChildren {
  const options: [number, string][] = [
    [0, t.none],
    ...PRESETS.map((preset): [number, string] => [preset, formatDuration(preset)]),
    [OVER_A_WEEKEND, `${formatDuration(OVER_A_WEEKEND)}: ${t.weekend}`],
  ];
  return <Choice legend={t.clock} options={options} value={seconds} onChange={onChange} />;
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
