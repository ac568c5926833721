export { z } from "zod";
export type { Say } from "../words/say.ts";
export { game2048 } from "./2048/game.ts";
export type { Game2048Draw, Game2048Move, Game2048Options, Game2048State } from "./2048/rules.ts";
export type { BoardModule, BoardProps, DrawBoard, LastMove, OptionsProps, Step } from "./board.ts";
export { type CheckSettings, checkGame } from "./conformance/check-game.ts";
export { endingWords } from "./ending.ts";
export type { Advice, Brief, Computer, Flaw, Game, Level, Ranking } from "./game.ts";
export { shuffled } from "./helpers/chance.ts";
export { finishSearch, runSearch, type Search } from "./helpers/search.ts";
export { builtInGames, type GameTypes } from "./list.ts";
export { nim } from "./nim/game.ts";
export type { NimMove, NimOptions, NimState } from "./nim/rules.ts";
export { nineteen } from "./nineteen/game.ts";
export type { NineteenMove, NineteenOptions, NineteenState } from "./nineteen/rules.ts";
export { onlyForward } from "./only-forward/game.ts";
export type {
  OnlyForwardMove,
  OnlyForwardOptions,
  OnlyForwardSetup,
  OnlyForwardState,
} from "./only-forward/rules.ts";
export type { Played, PlayedMove } from "./played.ts";
export type { Opening, Outcome, Position, Random, Rules } from "./rules.ts";
export type { Translation } from "./translation.ts";
