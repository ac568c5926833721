import type { Computer } from "../game.ts";
import { chooseTake } from "../helpers/heap-strategy.ts";
import type { NimMove, NimOptions, NimState } from "./rules.ts";

export const nimComputer: Computer<NimOptions, NimState, NimMove> = {
  move: ({ options, state }, brief) => ({ move: chooseTake(state.heaps, options.misere, brief) }),
};
