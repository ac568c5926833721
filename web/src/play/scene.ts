import type { Outcome, Position } from "../../../packages/games/rules.ts";
import type { Played } from "./timeline.ts";

/** What the board shows: the present with the unsent moves, an earlier position, or one that is only being tried. */
export interface Scene {
  position: Position;
  turn: number[];
  ply: number;
  last: Played | null;
  /** Null where the game can't list them. */
  moves: object[] | null;
  active: boolean;
  /** Only in a position that the match hasn't had. */
  tried?: { mover: number | null; ending: Outcome | null };
}
