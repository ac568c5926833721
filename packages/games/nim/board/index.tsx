import { type DrawBoard, drawWith, type OptionsProps, type Say, type Step } from "../../kit/index.ts";
import type { Position } from "../../rules.ts";
import { describeMove } from "../describe.ts";
import type { NimMove, NimOptions, NimState } from "../rules.ts";
import { Board } from "./board.tsx";
import { Options } from "./options.tsx";

export { nimRules as rules } from "../rules.ts";

const draw: DrawBoard<NimOptions, NimState, NimMove> = drawWith(
  (props) => props.state && <Board {...props} state={props.state} />,
);
export default draw;

export const drawOptions = drawWith<OptionsProps<NimOptions>>(Options);

export function describeStep({ move }: Step<NimOptions, NimState, NimMove>, say: Say): string {
  return describeMove(move, say);
}

export function optionsAt({ options, state, turn }: Position<NimOptions, NimState>): NimOptions {
  return { ...options, heaps: state.heaps, first: turn };
}

/** The heaps are the position, so there is none to drop. */
export function freshOptions(options: NimOptions): NimOptions {
  return options;
}
