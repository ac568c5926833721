import type { Game } from "../game.ts";
import { game2048Computer } from "./computer.ts";
import { picture } from "./picture.ts";
import {
  type Game2048Draw,
  type Game2048Move,
  type Game2048Options,
  type Game2048State,
  game2048Rules,
} from "./rules.ts";
import { game2048Schemas } from "./schemas.ts";
import { text, typing } from "./terminal.ts";
import translations from "./words.json" with { type: "json" };

export type { Game2048Draw, Game2048Move, Game2048Options, Game2048State };

export const game2048: Game<Game2048Options, Game2048State, Game2048Move, object, Game2048Draw> & {
  rules: { type: "2048" };
} = {
  rules: game2048Rules,
  version: 1,
  title: "2048",
  description:
    "Slide all tiles up, down, left or right. Equal neighbours merge and add to the score, and a new tile appears. " +
    "Reach 2048 (512 on 3×3) to win, and play on until nothing can move.",
  players: { min: 1, max: 1 },
  schemas: game2048Schemas,
  computer: game2048Computer,
  translations,
  picture,
  board: new URL("./board/index.tsx", import.meta.url),
  openSeed: true,
  describe: (_position, { direction }, _language, say) => say(direction),
  text,
  typing,
  ranking: {
    best: "highest",
    usual: [3, 4, 5, 6].map((size) => ({ size })),
    table: ({ size, cells }) => (cells ? null : `size=${size}`),
    score: ({ state }) => state.score,
  },
};
