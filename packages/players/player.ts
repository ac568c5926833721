import type { GameInfo, MatchOf, MoveOptions } from "../client/index.ts";
import type { Game } from "../games/game.ts";
import type { Random } from "../games/rules.ts";

export const FAULTS = ["illegal", "crashed", "late"] as const;
export type FaultKind = (typeof FAULTS)[number];

/** A player's own failure. Its message goes on from the player's name. */
export class PlayerFault extends Error {
  override name = "PlayerFault";
  readonly kind: FaultKind;

  constructor(kind: FaultKind, message: string) {
    super(message);
    this.kind = kind;
  }
}

/** `next` and `finish` are for an `x-` match. */
export interface Answer extends Pick<MoveOptions, "next" | "finish"> {
  move?: object | undefined;
  setup?: object | undefined;
}

/** What a player has for one match, besides its seat's view. */
export interface Sitting {
  /** Known if it is built in or was loaded. */
  game: Game | undefined;
  random: Random;
  /** The moves in effect up to a ply, as the seat may see them. */
  movesUpTo(ply: number): Promise<object[]>;
}

export type Decide = (match: MatchOf) => Promise<Answer>;

/** Whatever chooses moves. It is asked for one decision at a time, in any number of matches. */
export interface Player {
  /** Why it can't play such a match, or null. */
  whyUnplayable(match: MatchOf, game: Game | undefined, served: GameInfo[]): string | null;
  /** Rejects if it can't start. */
  start(): Promise<void>;
  sit(sitting: Sitting): Decide;
  /** Ends its process, if it has one. Its next decision starts another. */
  stop(): Promise<void>;
}
