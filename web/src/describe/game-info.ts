import { signal } from "@preact/signals";
import type { GameInfo } from "../../../packages/client/types.ts";
import { findGame } from "../games/list.ts";
import { client } from "../platform/api.ts";

/** The refereed games that the site has no board for, as the server describes them. */
export const customGames = signal<GameInfo[]>([]);

export async function loadCustomGames(): Promise<void> {
  customGames.value = (await client.games()).filter(({ type }) => !findGame(type));
}

export function customGame(type: string): GameInfo | undefined {
  return customGames.value.find((game) => game.type === type);
}

/** An `x-` match, whose rules only its players' own programs know. */
export function isFreeform(type: string): boolean {
  return type.startsWith("x-");
}
