import { signal } from "@preact/signals";
import type { CallOptions } from "../../../packages/client/index.ts";
import type { GameInfo } from "../../../packages/match/index.ts";
import { client } from "../platform/api.ts";
import { load, save } from "../platform/storage.ts";

/** The server's games in the reader's language. They are kept, to show at once and offline. */
export const games = signal(load<GameInfo[]>("games") ?? []);

export async function loadGames(options?: CallOptions): Promise<void> {
  const served = await client.games(options);
  if (JSON.stringify(served) === JSON.stringify(games.peek())) return;
  games.value = served;
  save("games", served);
}

export function findGame(type: string): GameInfo | undefined {
  return games.value.find((game) => game.type === type);
}

/** An `x-` match, whose rules only its players' own programs know. */
export function isFreeform(type: string): boolean {
  return type.startsWith("x-");
}
