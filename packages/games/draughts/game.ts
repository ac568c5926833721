import { withComputer } from "../free-computer/free-computer.ts";
import type { Game } from "../game.ts";
import { evaluate, unsettled } from "./evaluate.ts";
import { tidied, writeMove } from "./legal.ts";
import { pdn } from "./pdn.ts";
import { picture } from "./picture.ts";
import { type DraughtsMove, type DraughtsOptions, type DraughtsState, draughtsRules } from "./rules.ts";
import { draughtsSchemas } from "./schemas.ts";
import { text, typing } from "./terminal.ts";
import { VARIANTS } from "./variants.ts";
import translations from "./words.json" with { type: "json" };

export type { DraughtsMove, DraughtsOptions, DraughtsState };

type Draughts = Game<DraughtsOptions, DraughtsState, DraughtsMove> & { rules: { type: "draughts" } };

export const draughts: Draughts = withComputer<Draughts>({
  rules: draughtsRules,
  version: 1,
  title: "Draughts",
  description:
    "Men move one square diagonally forward, and capture by jumping. A capture is compulsory, and a chain of them is one move. " +
    "A man that reaches the far row becomes a king. Whoever has no move loses. The rules are English, Russian or international.",
  players: { min: 2, max: 2 },
  schemas: draughtsSchemas,
  translations,
  picture,
  board: new URL("./board/index.tsx", import.meta.url),
  tidy: ({ options, state }, move) => tidied(VARIANTS[options.rules], state, move),
  describe: ({ options, state }, move) => writeMove(VARIANTS[options.rules], state, move),
  sides: ({ state }) => (state.white === 1 ? ["White", "Black"] : ["Black", "White"]),
  text,
  typing,
  evaluate,
  unsettled,
  exports: { pdn },
});
