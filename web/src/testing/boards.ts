import type { Board } from "../games/game.ts";

const BOARDS = import.meta.glob("../../../packages/games/*/board/index.tsx", { eager: true });

/** A built-in game's board module. It has no state, so all tabs share one. */
export function boardOf(type: string): Board {
  return BOARDS[`../../../packages/games/${type}/board/index.tsx`] ?? {};
}
