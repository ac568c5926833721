import type { Game } from "../game.ts";
import { onlyForwardComputer } from "./computer.ts";
import { describeMove } from "./describe.ts";
import { picture } from "./picture.ts";
import {
  type OnlyForwardMove,
  type OnlyForwardOptions,
  type OnlyForwardSetup,
  type OnlyForwardState,
  onlyForwardRules,
} from "./rules.ts";
import { onlyForwardSchemas } from "./schemas.ts";
import { text, typing } from "./terminal.ts";
import translations from "./words.json" with { type: "json" };

export type { OnlyForwardMove, OnlyForwardOptions, OnlyForwardSetup, OnlyForwardState };

export const onlyForward: Game<OnlyForwardOptions, OnlyForwardState, OnlyForwardMove, OnlyForwardSetup> & {
  rules: { type: "only-forward" };
} = {
  rules: onlyForwardRules,
  version: 1,
  title: "Only Forward",
  description:
    "Each player has one piece in every column, and first places them in their own half, unseen. " +
    "Then they take turns moving one piece forward by any number of cells, never onto or past the opposing piece. " +
    "Whoever cannot move loses.",
  players: { min: 2, max: 2 },
  schemas: onlyForwardSchemas,
  computer: onlyForwardComputer,
  translations,
  picture,
  board: new URL("./board/index.tsx", import.meta.url),
  describe: (_position, move, _language, say) => describeMove(move, say),
  text,
  typing,
};
