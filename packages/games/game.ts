import type { ZodType } from "zod";
import type { Search } from "./helpers/search.ts";
import type { Outcome, Position, Random, Rules } from "./rules.ts";

export const LEVELS = ["easy", "medium", "expert"] as const;
export type Level = (typeof LEVELS)[number];

export interface Advice<Move = object> {
  move: Move;
  /** JSON of at most 32 KB that the next search in this match gets back, so that it can keep to a line. */
  plan?: unknown;
}

export interface Brief {
  level: Level;
  random: Random;
  /** The plan of the latest advice in this match. Other moves or an undo may have come since: check it. */
  plan?: unknown;
}

/** Plays computer seats and, at the expert level, gives hints. It sees only the public position. */
export interface Computer<Options = object, State = object | null, Move = object, Setup = object> {
  move(position: Position<Options, State>, brief: Brief): Advice<Move> | Search<Advice<Move>>;
  /** Why no move is worth advising here, or null if one is. A hint is then refused with this sentence. */
  whyNoHint?(position: Position<Options, State>): string | null;
  /** Needed if the game has hidden setups. */
  setup?(options: Options, player: number, brief: Brief): Setup;
}

/** How solo matches make high-score tables. */
export interface Ranking<Options = object, State = object | null> {
  best: "highest" | "lowest";
  /** The table for these options, in at most 60 ASCII characters, or null if the server didn't deal the match. */
  table(options: Options): string | null;
  /** A whole number from 0, or null if this ending doesn't rank. */
  score(position: Position<Options, State>, ending: Outcome & { ply: number }): number | null;
}

/** What is wrong with one field. */
export interface Flaw {
  /** Keys and indices joined by dots, such as `heaps.2`. */
  path: string;
  message: string;
}

/** The rules, and what only a server needs. */
export interface Game<Options = object, State = object | null, Move = object, Setup = object, Draw = object> {
  rules: Rules<Options, State, Move, Setup, Draw>;
  /** Raise it when a stored match would fold differently. A match is only ever refereed by its own version. */
  version: number;
  title: string;
  /** The rules in a few sentences. */
  description: string;
  players: { min: number; max: number };
  /** Shapes only: what depends on the position belongs to the rules. `options` fills in the defaults. */
  schemas: {
    options: ZodType<Options>;
    move: ZodType<Move>;
    state: ZodType<State>;
    setup?: ZodType<Setup>;
    draw?: ZodType<Draw>;
  };
  /** Why well-formed options don't suit this many seats, or null if they do. The referee checks `first`. */
  illegalOptions?(options: Options, players: number): Flaw | null;
  /** True of an opening that isn't worth playing. The referee then tries another seed, up to 64 in all. */
  rejectsDeal?(position: Position<Options, State>): boolean;
  computer?: Computer<Options, State, Move, Setup>;
  ranking?: Ranking<Options, State>;
  /** True if the clients know the rules, and so may name the next seat and the winner. */
  freeform?: boolean;
}
