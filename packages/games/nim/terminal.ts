import type { Say } from "../../words/say.ts";
import type { Typing } from "../game.ts";
import { inRows, letter } from "../kit/cells.ts";
import { readNumbers } from "../kit/plain-text.ts";
import type { Position } from "../rules.ts";
import type { NimMove, NimOptions, NimState } from "./rules.ts";

export function text(
  { options, state }: Position<NimOptions, NimState>,
  _seat: number | null,
  say: Say,
): string {
  // A typed move counts heaps from 0, and a described one gives them letters.
  const heaps = state.heaps.map((stones, heap) => {
    const fives = inRows([..."o".repeat(stones)], 5).map((five) => five.join(""));
    return `${letter(heap)}  ${say("text.heap", { heap })}  ${`${stones}`.padStart(2)}  ${fives.join(" ")}`.trimEnd();
  });
  return [...heaps, `${say("goal")} ${say(options.misere ? "loses" : "wins")}.`].join("\n");
}

export const typing: Typing<NimOptions, NimState, NimMove> = {
  ask: () => "Your move. Type a heap and how many stones to take, like 0 2, or help.",

  read(line) {
    const [heap, take, extra] = readNumbers(line);
    return heap === undefined || take === undefined || extra !== undefined ? null : { heap, take };
  },

  write: ({ heap, take }) => `${heap} ${take}`,
};
