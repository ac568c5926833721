import { game2048 } from "../../../packages/games/2048/board/cover.ts";
import type { GameCover, OptionsForm } from "./board.ts";
import { nim } from "../../../packages/games/nim/board/cover.ts";
import { nineteen } from "../../../packages/games/nineteen/board/cover.ts";
import { onlyForward } from "../../../packages/games/only-forward/board/cover.ts";

export const COVERS: GameCover[] = [onlyForward, nim, game2048, nineteen];

export function findCover(type: string): GameCover | undefined {
  return COVERS.find((cover) => cover.type === type);
}

/** A game with no form of its own gets one from its schema. */
export async function loadOptionsForm(type: string): Promise<OptionsForm> {
  return findCover(type)?.optionsForm() ?? (await import("./generic/options.tsx")).Options;
}
