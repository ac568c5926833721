import {
  type DrawBoard,
  drawWith,
  letter,
  type OptionsProps,
  phrase,
  type Say,
  type Step,
} from "../../kit/index.ts";
import type { Position } from "../../rules.ts";
import { type Game2048Move, type Game2048Options, type Game2048State, game2048Rules } from "../rules.ts";
import { Board } from "./board.tsx";
import { Options } from "./options.tsx";
import { drawOf } from "./tiles.tsx";

export { game2048Rules as rules };

export const rapid = true;

const draw: DrawBoard<Game2048Options, Game2048State, Game2048Move> = drawWith(
  (props) => props.state && <Board {...props} state={props.state} />,
);
export default draw;

export const drawOptions = drawWith<OptionsProps<Game2048Options>>(Options);

function cellName(cell: number, size: number): string {
  return `${letter(cell % size)}${Math.floor(cell / size) + 1}`;
}

export function describeStep(step: Step<Game2048Options, Game2048State, Game2048Move>, say: Say): string {
  const { before, move } = step;
  const gain = game2048Rules.apply(before, move).score - before.state.score;
  const drawn = drawOf(step);
  return phrase(
    say(move.direction),
    gain > 0 && `+${gain}`,
    drawn && say("drawn", { value: drawn.value, cell: cellName(drawn.cell, before.state.size) }),
  );
}

export function optionsAt({ state }: Position<Game2048Options, Game2048State>): Game2048Options {
  return state;
}

export function freshOptions({ size }: Game2048Options): Partial<Game2048Options> {
  return { size };
}
