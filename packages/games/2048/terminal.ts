import type { Say } from "../../words/say.ts";
import type { Typing } from "../game.ts";
import { inRows } from "../kit/cells.ts";
import { aligned } from "../kit/plain-text.ts";
import type { Position } from "../rules.ts";
import { DIRECTIONS, type Game2048Move, type Game2048Options, type Game2048State } from "./rules.ts";

/** In the order of `DIRECTIONS`: the WASD keys, and what the arrow keys send. */
const KEYS = ["w", "s", "a", "d"];
const ARROWS = ["\u001b[a", "\u001b[b", "\u001b[d", "\u001b[c"];

export function text(
  { state }: Position<Game2048Options, Game2048State>,
  _seat: number | null,
  say: Say,
): string {
  const tiles = state.cells.map((tile) => `${tile || "."}`.padStart(4));
  return [...aligned(inRows(tiles, state.size)), say("text.score", { score: state.score })].join("\n");
}

export const typing: Typing<Game2048Options, Game2048State, Game2048Move> = {
  ask: () => "Your move. Type up, left, down or right (w, a, s or d), or help.",

  read(line) {
    const direction = DIRECTIONS.find((name, index) => [name, KEYS[index], ARROWS[index]].includes(line));
    return direction ? { direction } : null;
  },

  write: ({ direction }) => direction,
};
