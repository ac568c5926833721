import type { ZodType } from "zod";
import type { Say } from "../words/say.ts";
import type { Search } from "./helpers/search.ts";
import type { Played } from "./played.ts";
import type { Outcome, Position, Random, Rules } from "./rules.ts";
import type { Translation } from "./translation.ts";

export const LEVELS = ["easy", "medium", "expert"] as const;
export type Level = (typeof LEVELS)[number];

export interface Advice<Move = object> {
  move: Move;
  /** JSON of at most 32 KB that the next search in this match gets back, so that it can keep to a line. */
  plan?: unknown;
}

export interface Brief<Move = object> {
  level: Level;
  random: Random;
  /** The plan of the latest advice in this match. Other moves or an undo may have come since: check it. */
  plan?: unknown;
  /**
   * The seat's legal moves, which a view may not be enough to work out, or one from `sample` where they can't be
   * listed. Given if the game has `view`, `active` or `leave`.
   */
  moves?: Move[];
  /** The seats that have left. */
  left?: number[];
}

/** Plays computer seats and, at the expert level, gives hints. In a private game its `state` is the seat's view. */
export interface Computer<Options = object, State = object | null, Move = object, Setup = object> {
  move(position: Position<Options, State>, brief: Brief<Move>): Advice<Move> | Search<Advice<Move>>;
  /** The levels that it is offered at. By default, all. */
  levels?: readonly Level[];
  /** Needed if the game has hidden setups. */
  setup?(options: Options, player: number, brief: Brief): Setup;
}

/** How solo matches make high-score tables. */
export interface Ranking<Options = object, State = object | null> {
  best: "highest" | "lowest";
  /** The options of the usual ways to play alone, which the home page offers. Any others have a table too. */
  usual?: Partial<Options>[];
  /** The table for these options, in at most 60 ASCII characters, or null if the server didn't deal the match. */
  table(options: Options): string | null;
  /** A whole number from 0, or null if this ending doesn't rank. */
  score(position: Position<Options, State>, ending: Outcome & { ply: number }): number | null;
}

/** A shorthand for `turnlog play`, beside what `describe` writes. Lines arrive in lower case. */
export interface Typing<Options = object, View = object | null, Move = object, Setup = object> {
  /** Tells the seat to move what to type, in place of the list of moves. */
  ask(position: Position<Options, View>): string;
  /** Null if the line isn't a move. Whether it is legal is for the server to say. `asTyped` keeps its capitals. */
  read(line: string, position: Position<Options, View>, asTyped?: string): Move | null;
  /** As `read` takes it. By default, as `describe` writes it. */
  write?(move: Move, options: Options): string;
  /** A refusal, with cells named as they are typed. */
  reword?(refusal: string, options: Options): string;
  /** Why a solo game is lost before it is over, or null. */
  deadEnd?(position: Position<Options, View>): string | null;
  /** The same for a hidden setup. */
  setup?: {
    ask(options: Options): string;
    read(line: string, options: Options, random: Random): Setup | null;
  };
}

/** Declared as a method, so that a game with types of its own is still a `Game`. */
type Writer<Options, View, Move> = { write(played: Played<Options, View, Move>): string }["write"];

/** What is wrong with one field. */
export interface Flaw {
  /** Keys and indices joined by dots, such as `heaps.2`. */
  path: string;
  message: string;
}

/** The rules, and what only a server needs. */
export interface Game<
  Options = object,
  State = object | null,
  Move = object,
  Setup = object,
  Draw = object,
  View = State,
> {
  rules: Rules<Options, State, Move, Setup, Draw, View>;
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
    /** What `rules.view` gives. */
    view?: ZodType<View>;
  };
  /** Why well-formed options don't suit this many seats, or null if they do. The referee checks `first`. */
  illegalOptions?(options: Options, players: number): Flaw | null;
  /** True of an opening that isn't worth playing. The referee then tries another seed, up to 64 in all. */
  rejectsDeal?(position: Position<Options, State>): boolean;
  /** A move as `moves` lists it, given another way of writing it. Any other move comes back as it is. */
  tidy?(position: Position<Options, State>, move: Move): Move;
  /** A few words for a button or the list of moves. `state` is the reader's view before it, and `turn` its seat. */
  describe?(position: Position<Options, View>, move: Move, language: string, say: Say): string;
  /** By language. Those under `en` are the English that `title` and `description` don't cover. */
  translations?: Record<string, Translation>;
  /** By seat, a name such as "White". Partners share one. `state` is the reader's view. */
  sides?(position: Position<Options, View>): string[];
  /** The reader's view as plain lines, for a terminal or an agent. `seat` is null for a watcher. */
  text?(position: Position<Options, View>, seat: number | null, say: Say): string;
  /** Counts where the command line has the game: a built-in one, or one from `--games`. */
  typing?: Typing<Options, View, Move, Setup>;
  /** A legal move, where `moves` gives null. `checkGame` and the free computer need it there. */
  sample?(position: Position<Options, State>, random: Random): Move;
  /** How good a position is for a seat: more is better. The free computer then searches with it. */
  evaluate?(position: Position<Options, State>, seat: number): number;
  /** True where `evaluate` would mislead, as when a capture is compulsory. The free computer then looks further. */
  unsettled?(position: Position<Options, State>): boolean;
  /** By a file's extension, such as `pgn`, what writes a match in that format. */
  exports?: Record<string, Writer<Options, View, Move>>;
  /** The file URL of the browser module that draws the board. It may be TypeScript or JSX, with imports. */
  board?: URL | string;
  /** An `<svg>` in the proportion 4:3, for the home page and the page of rules. */
  picture?: string;
  /** True if the site starts its solo matches with an open seed, so that the board's `rules` can draw ahead. */
  openSeed?: boolean;
  /** Without one, the server supplies its own. */
  computer?: Computer<Options, View, Move, Setup>;
  ranking?: Ranking<Options, State>;
  /** True if the clients know the rules, and so may name the next seat and the winner. */
  freeform?: boolean;
}

/** The levels at which a game's computer plays. */
export function levelsOf({ computer }: Game): readonly Level[] {
  return computer ? (computer.levels ?? LEVELS) : [];
}

/** The levels at which it can take a seat with these options. */
export function seatedLevels(game: Game, options: object): readonly Level[] {
  return game.rules.reveal?.(options) && !game.computer?.setup ? [] : levelsOf(game);
}

/** Why a game would show everyone what its author means to hide, or null. */
export function falseSecrecy({ rules, schemas }: Game): string | null {
  if (rules.view) return null;
  if (rules.conceals) return "conceals needs a `view`: in a public game the state would show the move.";
  return schemas.view
    ? "schemas.view needs a `view` in the rules: without one, everyone sees the state."
    : null;
}

export function givesHints(game: Game): boolean {
  return !game.rules.view && levelsOf(game).includes("expert");
}

/** The shape of the `state` that is served. A private game may not have said. */
export function servedStateSchema({ rules, schemas }: Game): ZodType | undefined {
  return rules.view ? schemas.view : schemas.state;
}
