import * as z from "zod";
import type { Game } from "../game.ts";
import { bids } from "./format-2.ts";

// Small games that between them use the members that put a match into words.

/** Count up by one or two, and whoever says 7 wins. The first mover is Red. */
export const seven: Game = {
  version: 1,
  title: "Seven",
  description: "Count to seven.",
  players: { min: 2, max: 2 },
  schemas: {
    options: z.strictObject({ first: z.literal([1, 2, "random"]).default(1) }),
    move: z.strictObject({ add: z.literal([1, 2]) }),
    state: z.strictObject({ count: z.int(), red: z.int() }),
  },
  rules: {
    type: "acme.seven",
    open: ({ first }) => ({ count: 0, red: first }),
    moves: ({ state }) => [{ add: 1 }, { add: 2 }].filter(({ add }) => state.count + add <= 7),
    illegalMove: ({ state }, { add }) => (state.count + add <= 7 ? null : "That passes 7."),
    apply: ({ state }, { add }) => ({ ...state, count: state.count + add }),
    outcome: ({ state, turn }) => (state.count === 7 ? { winner: 3 - turn, why: "seven" } : null),
  },
  describe: ({ state }, { add }, _language, say) => say("count", { to: state.count + add }),
  sides: ({ state }) => (state.red === 1 ? ["Red", "Blue"] : ["Blue", "Red"]),
  text: ({ state }, seat, say) => say("text", { count: state.count, seat: seat ?? 0 }),
  translations: {
    en: {
      endings: { seven: "{winner} said seven before {loser}." },
      words: { count: "Say {to}", text: "{count} for seat {seat}" },
    },
    ru: {
      title: "Семь",
      sides: { Red: "Красные" },
      endings: { seven: "{winner}: семь!" },
      words: { count: "Сказать {to}", text: "{count} для места {seat}" },
    },
  },
};

/** Bids, whose words repeat all that they are given. */
export const wordedBids: Game = {
  ...bids,
  rules: {
    ...bids.rules,
    outcome(position) {
      const outcome = bids.rules.outcome(position);
      return outcome && { ...outcome, why: "played-out" };
    },
  },
  sides: ({ state }) => state.held.map(() => `Sees ${state.hand?.length ?? 0}`),
  text: (position, seat) => JSON.stringify({ position, seat }),
};

/** Seats in turn write a word, which can't be listed, and the longest of four wins. */
export const longest: Game = {
  version: 1,
  title: "Longest",
  description: "Write the longest word.",
  players: { min: 2, max: 2 },
  schemas: {
    options: z.strictObject({}),
    move: z.strictObject({ word: z.string() }),
    state: z.strictObject({ words: z.array(z.string()) }),
  },
  rules: {
    type: "acme.longest",
    open: () => ({ words: [] }),
    moves: () => null,
    illegalMove: (_, { word }) => (/^[a-z]{1,30}$/.test(word) ? null : "That isn't a word."),
    apply: ({ state }, { word }) => ({ words: [...state.words, word] }),
    outcome({ state: { words } }) {
      const lengths = words.map((word) => word.length);
      return words.length < 4 ? null : { winner: (lengths.indexOf(Math.max(...lengths)) % 2) + 1 };
    },
  },
  describe: (_, { word }) => word,
  sample: (_, random) => ({ word: "z".repeat(random(9) + 1) }),
};

/** The same, with every word sealed. */
export const sealedLongest: Game = {
  ...longest,
  rules: {
    ...longest.rules,
    view: ({ state }) => ({ written: state.words.length }),
    conceals: () => true,
  },
  sample: ({ state }, random) => ({ word: "z".repeat(state.words.length + random(9) + 3) }),
};
