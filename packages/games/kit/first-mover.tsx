import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { OptionsProps } from "../board.ts";
import { indices } from "./cells.ts";
import { Choice } from "./choice.tsx";

type First = number | "random";

interface FirstMoverProps extends Omit<OptionsProps<{ first: First }>, "signal"> {
  byDefault: First;
  /** By default, "First move". */
  legend?: string;
}

export function FirstMover({
  options,
  players,
  forOthers,
  byDefault,
  legend,
  say,
  onChange,
}: FirstMoverProps): ComponentChildren {
  const value = options.first ?? byDefault;
  const choose = (first: First): void => onChange({ ...options, first });
  useEffect(() => {
    if (value !== "random" && value > players) choose(1);
  });
  if (players < 2) return null;
  const named = forOthers ? [] : players === 2 ? [say("you"), say("rival")] : [say("you")];
  const seats = indices(players).map((index): [First, string] => [
    index + 1,
    named[index] ?? say("seat", { seat: index + 1 }),
  ]);
  return (
    <Choice<First>
      legend={legend ?? say("firstMove")}
      value={value}
      options={[...seats, ["random", say("byLot")]]}
      onChange={choose}
    />
  );
}
