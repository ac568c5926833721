import { inRows, type Say, type Step } from "../../kit/index.ts";
import {
  appendOverflows,
  liveNumbers,
  MAX_CELLS,
  type NineteenMove,
  type NineteenOptions,
  type NineteenPair,
  type NineteenPosition,
  type NineteenState,
} from "../rules.ts";

type NineteenStep = Step<NineteenOptions, NineteenState, NineteenMove>;

function valuesOf(
  { width, cells }: NineteenState,
  pair: NineteenPair,
): { first: number; second: number; row: number } {
  const [low, high] = [Math.min(...pair), Math.max(...pair)];
  return { first: cells[low] ?? 0, second: cells[high] ?? 0, row: Math.floor(low / width) + 1 };
}

export function describeStep({ before: { state }, move }: NineteenStep, say: Say): string {
  if ("pair" in move) return say("pair", valuesOf(state, move.pair));
  return appendOverflows(state) ? say("noRoom") : say("appended", { count: liveNumbers(state.cells).length });
}

/** Under an empty row, the count on the screen depends on what the player has folded, so the board's marks point instead. */
export function describeHint({ before: { state }, move }: NineteenStep, say: Say): string {
  if ("append" in move) return say("adviseAppend");
  const values = valuesOf(state, move.pair);
  const above = inRows(state.cells, state.width).slice(0, values.row - 1);
  return say(above.every((row) => row.some(Boolean)) ? "advisePair" : "adviseMarked", values);
}

export function describeEnd({ players, state }: NineteenPosition, say: Say): string | null {
  if (state.overflowed) return say("overflowed", { cells: MAX_CELLS });
  // The number that the high scores rank.
  return players === 1 && !state.cells.some(Boolean)
    ? say("cleared", { pairs: state.cells.length / 2 })
    : null;
}

/** Before an append that ends the game. */
export function warning(
  { before, move }: NineteenStep,
  say: Say,
): { title: string; detail: string; action: string } | null {
  if ("pair" in move || !appendOverflows(before.state)) return null;
  return {
    title: say("warning.title"),
    detail: say(before.players > 1 ? "warning.rivals" : "warning.alone", { cells: MAX_CELLS }),
    action: say("warning.action"),
  };
}
