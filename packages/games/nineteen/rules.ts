import { noSuch } from "../helpers/wording.ts";
import type { Outcome, Position, Random, Rules } from "../rules.ts";

/** The most cells, crossed ones included, that a board may hold. */
export const MAX_CELLS = 10_000;
/** With rivals, the game ends when no pair is left after this many appends. */
export const RIVAL_APPENDS = 2;

export interface NineteenOptions {
  width: number;
  level: "easy" | "medium" | "hard";
  sum: number;
  append: "stuck" | "any";
  deal: "random" | "classic";
  first: number | "random";
  cells?: number[];
  scores?: number[];
  appends?: number;
}

export interface NineteenState {
  width: number;
  /** Row by row. 0 is crossed out. */
  cells: number[];
  /** By seat. */
  scores: number[];
  appends: number;
  /** Present once an append that didn't fit has ended the game. */
  overflowed?: true;
}

/** All that finding pairs needs of a state. */
export type NineteenBoard = Pick<NineteenState, "width" | "cells">;
export type NineteenPair = [number, number];
export type NineteenMove = { pair: NineteenPair } | { append: true };
export type NineteenPosition = Position<NineteenOptions, NineteenState>;

const CLASSIC = "123456789111213141516171819";
const DEALT_ROWS = 3;
const OUTER_PAIRS = { easy: 2, medium: 3, hard: Infinity };

// The order of these draws is a stored format: see docs/games.md.
function dealCells({ width, level, sum, deal }: NineteenOptions, random: Random): number[] {
  if (deal === "classic") return Array.from(CLASSIC, Number);
  const all = Array.from({ length: sum - 1 }, (_, less) => less + 1);
  const numbers = all.filter((number) => Math.min(number, sum - number) <= OUTER_PAIRS[level]);
  return Array.from({ length: DEALT_ROWS * width }, () => numbers[random(numbers.length)] ?? 0);
}

export function liveNumbers(cells: readonly number[]): number[] {
  return cells.filter((number) => number !== 0);
}

/** Whether an append would pass `MAX_CELLS`, and so end the game. */
export function appendOverflows({ cells }: NineteenBoard): boolean {
  return cells.length + liveNumbers(cells).length > MAX_CELLS;
}

/** The first live cell after `cell` in steps of `stride`, or an index past the end. */
function nextLive(cells: readonly number[], cell: number, stride: number): number {
  let next = cell + stride;
  while (next < cells.length && cells[next] === 0) next += stride;
  return next;
}

function makePair(one: number, other: number | undefined, sum: number): boolean {
  return other === one || other === sum - one;
}

/** The pairs that can be crossed out, up to `limit` or one more. Each is in ascending order, and so is the list. */
export function findPairs({ width, cells }: NineteenBoard, sum: number, limit = Infinity): NineteenPair[] {
  const pairs: NineteenPair[] = [];
  for (let cell = 0; cell < cells.length && pairs.length < limit; cell++) {
    const number = cells[cell];
    if (!number) continue;
    const beside = nextLive(cells, cell, 1);
    const below = nextLive(cells, cell, width);
    // Once a read has gone past the end, the engine makes them all slowly.
    if (beside < cells.length && makePair(number, cells[beside], sum)) pairs.push([cell, beside]);
    if (below !== beside && below < cells.length && makePair(number, cells[below], sum))
      pairs.push([cell, below]);
  }
  return pairs;
}

function isStuck({ options, state }: NineteenPosition): boolean {
  return findPairs(state, options.sum, 1).length === 0;
}

function illegalPair(
  { options: { sum }, state: { width, cells } }: NineteenPosition,
  pair: NineteenPair,
): string | null {
  const [low, high] = [Math.min(...pair), Math.max(...pair)];
  const [one, other] = [cells[low], cells[high]];
  if (one === undefined || other === undefined) return noSuch("cell", high, cells.length);
  if (low === high) return `A pair needs two cells, but both are cell ${low}.`;
  if (one === 0 || other === 0) return `Cell ${one === 0 ? low : high} is already crossed out.`;
  if (!makePair(one, other, sum)) return `${one} and ${other} are not equal and don't add up to ${sum}.`;
  if (nextLive(cells, low, 1) === high || nextLive(cells, low, width) === high) return null;
  return `Cells ${low} and ${high} are not neighbours: only crossed cells may lie between them, in their column or in reading order.`;
}

function leader(scores: number[]): number | null {
  const best = Math.max(...scores);
  return scores.indexOf(best) === scores.lastIndexOf(best) ? scores.indexOf(best) + 1 : null;
}

function outcome(position: NineteenPosition): Outcome | null {
  const { cells, scores, appends, overflowed } = position.state;
  const clear = cells.every((number) => number === 0);
  if (position.players === 1) return clear || overflowed ? { winner: clear ? 1 : null, scores } : null;
  const over = clear || overflowed || (appends >= RIVAL_APPENDS && isStuck(position));
  return over ? { winner: leader(scores), scores } : null;
}

export const nineteenRules: Rules<NineteenOptions, NineteenState, NineteenMove> & { type: "nineteen" } = {
  type: "nineteen",

  open: ({ options, players }, random) => ({
    width: options.width,
    cells: options.cells ? [...options.cells] : dealCells(options, random),
    scores: Array.from({ length: players }, (_, seat) => options.scores?.[seat] ?? 0),
    appends: options.appends ?? 0,
  }),

  moves(position) {
    if (outcome(position)) return [];
    const { options, state } = position;
    const moves: NineteenMove[] = findPairs(state, options.sum).map((pair) => ({ pair }));
    if (moves.length === 0 || options.append === "any") moves.push({ append: true });
    return moves;
  },

  illegalMove(position, move) {
    if (outcome(position)) return "The game is over.";
    if ("pair" in move) return illegalPair(position, move.pair);
    if (position.options.append === "any" || isStuck(position)) return null;
    return "You can append only when no pair is left, and there still is one.";
  },

  apply({ state, turn }, move) {
    if ("append" in move) {
      if (appendOverflows(state)) return { ...state, overflowed: true };
      return { ...state, cells: state.cells.concat(liveNumbers(state.cells)), appends: state.appends + 1 };
    }
    const cells = [...state.cells];
    let score = state.scores[turn - 1] ?? 0;
    for (const cell of move.pair) {
      score += cells[cell] ?? 0;
      cells[cell] = 0;
    }
    return { ...state, cells, scores: state.scores.with(turn - 1, score) };
  },

  outcome,

  standing({ players, state: { scores } }) {
    if (players === 1) return { winner: null, scores };
    const places = scores.map((score) => 1 + scores.filter((other) => other > score).length);
    return { winner: leader(scores), scores, places };
  },
};
