import { game2048 } from "./2048/cover.ts";
import type { GameCover, OptionsForm } from "./board.ts";
import { nim } from "./nim/cover.ts";
import { nineteen } from "./nineteen/cover.ts";
import { onlyForward } from "./only-forward/cover.ts";

export const COVERS: GameCover[] = [onlyForward, nim, game2048, nineteen];

export function findCover(type: string): GameCover | undefined {
  return COVERS.find((cover) => cover.type === type);
}

/** A game with no form of its own gets one from its schema. */
export async function loadOptionsForm(type: string): Promise<OptionsForm> {
  return findCover(type)?.optionsForm() ?? (await import("./generic/options.tsx")).Options;
}
