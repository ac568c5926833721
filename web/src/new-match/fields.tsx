import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { OptionsProps } from "../../../packages/games/board.ts";
import { Choice } from "../../../packages/games/kit/choice.tsx";
import type { GameInfo } from "../../../packages/match/index.ts";
import { Drawn } from "../games/drawn.tsx";
import { loadBoard } from "../games/game.ts";
import { optionsSchemaOf, sayOf } from "../games/words.ts";
import { reader, wordsOf } from "../platform/i18n.ts";
import { formatDuration } from "../platform/time.ts";
import { onDemand, Pending, useLoaded } from "../ui/loading.tsx";

const t = wordsOf("newMatchFields");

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
    [0, t("none")],
    ...PRESETS.map((preset): [number, string] => [preset, formatDuration(preset)]),
    [OVER_A_WEEKEND, `${formatDuration(OVER_A_WEEKEND)}: ${t("weekend")}`],
  ];
  return (
    <Choice
      legend={t("clock")}
      options={options.slice(required ? 1 : 0)}
      value={seconds}
      onChange={onChange}
    />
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
    reserve ? formatDuration(reserve) : t("noReserve"),
  ]);
  return <Choice legend={t("reserve")} options={options} value={seconds} onChange={onChange} />;
}

const GenericOptions = onDemand(() => import("../games/generic/options.tsx"));

interface GameOptionsProps extends Pick<OptionsProps, "options" | "players" | "forOthers" | "onChange"> {
  offer: GameInfo;
}

/** The game's own form, or else one made from its schema. */
export function GameOptions({ offer, onChange, ...given }: GameOptionsProps): ComponentChildren {
  const { value: board, error } = useLoaded(() => loadBoard(offer.type), [offer.type]);
  const [broken, setBroken] = useState(false);
  // The form is drawn again only when its data change, so it may hold an older handler.
  const newest = useRef(onChange);
  newest.current = onChange;
  const props = {
    ...given,
    language: reader.language,
    say: sayOf(offer),
    onChange: (options: object) => newest.current(options),
  };
  if (!board && !error) return <Pending />;
  return board?.drawOptions && !broken ? (
    <Drawn key={offer.type} draw={board.drawOptions} props={props} onError={() => setBroken(true)} />
  ) : (
    <GenericOptions {...props} schema={optionsSchemaOf(offer)} />
  );
}
