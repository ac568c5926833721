import { game2048 } from "../../../packages/games/2048/board/listing.ts";
import type { GameListing, GameView } from "./board.ts";
import { nim } from "../../../packages/games/nim/board/listing.ts";
import { nineteen } from "../../../packages/games/nineteen/board/listing.ts";
import { onlyForward } from "../../../packages/games/only-forward/board/listing.ts";

export const GAMES: GameListing[] = [onlyForward, nim, game2048, nineteen];

export function findGame(type: string): GameListing | undefined {
  return GAMES.find((game) => game.type === type);
}

/** A refereed game with no board of its own is played from its list of legal moves. */
export async function loadView(type: string): Promise<GameView> {
  return findGame(type)?.view() ?? (await import("./generic/view.tsx")).view;
}
