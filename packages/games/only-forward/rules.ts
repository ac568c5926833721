import { allEmpty, allTakes } from "../helpers/heaps.ts";
import { counted, noSuch } from "../helpers/wording.ts";
import type { Random, Rules } from "../rules.ts";

/** By seat, then by column: the piece's row, counted from its owner's back row. */
export type OnlyForwardPieces = [number[], number[]];

export interface OnlyForwardOptions {
  width: number;
  height: number;
  first: number | "random";
  pieces?: OnlyForwardPieces;
}

export interface OnlyForwardState {
  width: number;
  height: number;
  pieces: OnlyForwardPieces;
}

export interface OnlyForwardMove {
  column: number;
  steps: number;
}

export interface OnlyForwardSetup {
  rows: number[];
}

/** How many rows a seat may place its pieces in. */
export function homeRows(height: number): number {
  return Math.floor(height / 2);
}

/** By column, the empty cells between the two pieces. */
export function gaps({ height, pieces: [ones, twos] }: Omit<OnlyForwardState, "width">): number[] {
  return ones.map((row, column) => height - 2 - row - (twos[column] ?? 0));
}

export function randomSetup(board: { width: number; height: number }, random: Random): OnlyForwardSetup {
  return { rows: Array.from({ length: board.width }, () => random(homeRows(board.height))) };
}

export const onlyForwardRules: Rules<
  OnlyForwardOptions,
  OnlyForwardState,
  OnlyForwardMove,
  OnlyForwardSetup
> & { type: "only-forward" } = {
  type: "only-forward",

  reveal: ({ pieces }) => (pieces ? null : "deal"),

  illegalSetup({ width, height }, { rows }) {
    if (rows.length !== width) {
      return `The board has ${counted(width, "column")}, but the setup places ${counted(rows.length, "piece")}.`;
    }
    const home = homeRows(height);
    const column = rows.findIndex((row) => row >= home);
    if (column < 0) return null;
    return `Row ${rows[column]} in column ${column} is outside your half, which is rows 0 to ${home - 1}.`;
  },

  open({ options: { width, height, pieces }, setups }) {
    const [ones = [], twos = []] = pieces ?? setups.map(({ rows }) => rows);
    return { width, height, pieces: [[...ones], [...twos]] };
  },

  moves: ({ state }) => allTakes(gaps(state)).map(({ heap, take }) => ({ column: heap, steps: take })),

  illegalMove({ state }, { column, steps }) {
    const gap = gaps(state)[column];
    if (gap === undefined) return noSuch("column", column, state.width);
    if (gap === 0) return `The piece in column ${column} is blocked by the opposing piece.`;
    if (steps > gap)
      return `The piece in column ${column} can move only ${counted(gap, "step")}, not ${steps}.`;
    return null;
  },

  apply({ state, turn }, { column, steps }) {
    const [ones, twos] = state.pieces;
    const advance = (rows: number[]): number[] => rows.with(column, (rows[column] ?? 0) + steps);
    return { ...state, pieces: turn === 1 ? [advance(ones), twos] : [ones, advance(twos)] };
  },

  outcome: ({ state, turn }) => (allEmpty(gaps(state)) ? { winner: 3 - turn, why: "no-move" } : null),
};
