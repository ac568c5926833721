import { afterTake, allEmpty, allTakes } from "../helpers/heaps.ts";
import { counted, noSuch } from "../helpers/wording.ts";
import type { Rules } from "../rules.ts";

export interface NimOptions {
  heaps: number[];
  first: number | "random";
  misere: boolean;
}

export interface NimState {
  heaps: number[];
}

export interface NimMove {
  heap: number;
  take: number;
}

export const nimRules: Rules<NimOptions, NimState, NimMove> & { type: "nim" } = {
  type: "nim",

  open: ({ options }) => ({ heaps: [...options.heaps] }),

  moves: ({ state }) => allTakes(state.heaps),

  illegalMove({ state: { heaps } }, { heap, take }) {
    const stones = heaps[heap];
    if (stones === undefined) return noSuch("heap", heap, heaps.length);
    if (stones === 0) return `Heap ${heap} is empty.`;
    if (take > stones) return `Heap ${heap} has only ${counted(stones, "stone")}, so you can't take ${take}.`;
    return null;
  },

  apply: ({ state }, move) => ({ heaps: afterTake(state.heaps, move) }),

  outcome({ options, state, turn }) {
    if (!allEmpty(state.heaps)) return null;
    return options.misere ? { winner: turn, why: "left-last" } : { winner: 3 - turn, why: "took-last" };
  },
};
