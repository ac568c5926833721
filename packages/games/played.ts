import type { Outcome, Position } from "./rules.ts";

/** A match whose play has opened, as a game's `exports` are given it. It holds only what a watcher may see. */
export interface Played<Options = object, View = object | null, Move = object> {
  id: string;
  /** The address that watches it. Empty in the arena, which has none. */
  link: string;
  /** Dates are ISO 8601, in UTC. */
  created: string;
  finished: string | null;
  /** By seat. They are users' text, so escape them as the format asks. */
  names: string[];
  /** By seat, as `sides` gives them now, untranslated. Null if the game has none. */
  sides: string[] | null;
  options: Options;
  /** Its `turn` is the seat that moved first. */
  opening: Position<Options, View>;
  /** Those in effect, oldest first. */
  moves: PlayedMove<Options, View, Move>[];
  /** Where they have led. */
  state: View;
  /** Null while it runs. `by` resigned or was late. */
  result:
    | (Outcome & { reason: "rules" | "resign" | "timeout" | "limit" | "agreed" | "cancelled"; by?: number })
    | null;
  /** Only in a fixture, and in the arena. Its title is a user's text too. */
  league: { title: string; round: number | null } | null;
}

export interface PlayedMove<Options = object, View = object | null, Move = object> {
  player: number;
  /** Null while it is sealed. */
  move: Move | null;
  /** The chance that followed it, in a public game. */
  draw?: object | undefined;
  /** With the mover as `turn`. */
  before: Position<Options, View>;
  /** In English. Null while the move is sealed, or if the game has no `describe`. */
  description: string | null;
  date: string;
}
