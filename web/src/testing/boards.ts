import type { Board } from "../games/game.ts";

const BOARDS = import.meta.glob("../../../packages/games/*/board/index.tsx", { eager: true });

/** By type, those of a test's own games. */
export const OWN_BOARDS: Record<string, Board> = {};

/** A game's board module. It has no state, so all tabs share one. */
export function boardOf(type: string): Board {
  return BOARDS[`../../../packages/games/${type}/board/index.tsx`] ?? OWN_BOARDS[type] ?? {};
}
