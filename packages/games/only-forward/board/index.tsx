import type { ComponentChildren } from "preact";
import { type BoardProps, drawWith, type OptionsProps, type Say, type Step } from "../../kit/index.ts";
import type { Position } from "../../rules.ts";
import { describeMove } from "../describe.ts";
import type { OnlyForwardMove, OnlyForwardOptions, OnlyForwardSetup, OnlyForwardState } from "../rules.ts";
import { Board } from "./board.tsx";
import { Options } from "./options.tsx";
import { Placement } from "./setup.tsx";

export { onlyForwardRules as rules } from "../rules.ts";

type Props = BoardProps<OnlyForwardOptions, OnlyForwardState, OnlyForwardMove, OnlyForwardSetup>;

function PlacementOrPlay(props: Props): ComponentChildren {
  const { state, viewer, options, phase, prepared, setup } = props;
  if (state) return <Board {...props} state={state} />;
  if (viewer === null || options.pieces) return null;
  const owed = phase !== "finished" && !prepared.includes(viewer);
  // The key keeps one seat's draft from showing to the next when a device is passed around.
  return (owed || setup) && <Placement key={viewer} {...props} viewer={viewer} />;
}

export default drawWith<Props>(PlacementOrPlay);

export const drawOptions = drawWith<OptionsProps<OnlyForwardOptions>>(Options);

export function describeStep(
  { move }: Step<OnlyForwardOptions, OnlyForwardState, OnlyForwardMove>,
  say: Say,
): string {
  return describeMove(move, say);
}

export function optionsAt({
  state,
  turn,
}: Position<OnlyForwardOptions, OnlyForwardState>): OnlyForwardOptions {
  return { ...state, first: turn };
}

export function freshOptions({
  width,
  height,
  first,
  pieces,
}: OnlyForwardOptions): Partial<OnlyForwardOptions> {
  return pieces ? { width, height } : { width, height, first };
}
