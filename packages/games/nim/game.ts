import type { Game } from "../game.ts";
import { nimComputer } from "./computer.ts";
import { describeMove } from "./describe.ts";
import { picture } from "./picture.ts";
import { type NimMove, type NimOptions, type NimState, nimRules } from "./rules.ts";
import { nimSchemas } from "./schemas.ts";
import { text, typing } from "./terminal.ts";
import translations from "./words.json" with { type: "json" };

export type { NimMove, NimOptions, NimState };

export const nim: Game<NimOptions, NimState, NimMove> & { rules: { type: "nim" } } = {
  rules: nimRules,
  version: 1,
  title: "Nim",
  description:
    "Take one or more stones from one heap. Whoever takes the last stone wins or, in the misère variant, loses.",
  players: { min: 2, max: 2 },
  schemas: nimSchemas,
  computer: nimComputer,
  translations,
  picture,
  board: new URL("./board/index.tsx", import.meta.url),
  describe: (_position, move, _language, say) => describeMove(move, say),
  text,
  typing,
};
