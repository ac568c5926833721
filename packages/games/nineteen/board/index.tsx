import { type DrawBoard, drawWith, type OptionsProps } from "../../kit/index.ts";
import { isDeadEnd } from "../dead-end.ts";
import type { NineteenMove, NineteenOptions, NineteenPosition, NineteenState } from "../rules.ts";
import { findWayBack } from "../way-back.ts";
import { Board } from "./board.tsx";
import { Options } from "./options.tsx";

export { nineteenRules as rules } from "../rules.ts";
export { describeEnd, describeHint, describeStep, warning } from "./remarks.ts";

const draw: DrawBoard<NineteenOptions, NineteenState, NineteenMove> = drawWith(
  (props) => props.state && <Board {...props} state={props.state} />,
);
export default draw;

export const drawOptions = drawWith<OptionsProps<NineteenOptions>>(Options);

export const deadEnd = { at: isDeadEnd, findWayBack };

export function optionsAt({
  options,
  state: { cells, scores, appends },
  turn,
}: NineteenPosition): NineteenOptions {
  return { ...options, cells, scores, appends, first: turn };
}

export function freshOptions(options: NineteenOptions): NineteenOptions {
  const { cells: _cells, scores: _scores, appends: _appends, ...fresh } = options;
  return fresh;
}
