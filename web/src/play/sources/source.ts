import type { Position } from "../../../../packages/games/rules.ts";
import type { MatchRecord } from "../../../../packages/match/index.ts";

/** A confirmed position, with every seat that was to move in it. */
export interface Earlier {
  position: Position;
  turn: number[];
}

/** Where a session's positions come from: the rules in this browser, or the server. */
export interface Source {
  /** Brings the session's match past these records. With none, it only makes it suit whoever is looking. */
  advance(fresh: MatchRecord[]): Promise<void>;
  /** Null until it is loaded. A component that asks is drawn again then. */
  earlier(ply: number): Earlier | null;
  load(ply: number, signal?: AbortSignal): Promise<void>;
}
