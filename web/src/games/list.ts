import { signal } from "@preact/signals";
import type { GameInfo } from "../../../packages/match/index.ts";
import { client } from "../platform/api.ts";
import { BASE } from "../platform/base.ts";
import { load, save } from "../platform/storage.ts";

/** The server's games in the reader's language. They are kept, to show at once and offline. */
export const games = signal(load<GameInfo[]>("games") ?? []);

let loading: Promise<void> | undefined;

/** Callers share one request. With an earlier list to fall back on, it is tried only once. */
export function loadGames(): Promise<void> {
  loading ??= client
    .games(games.peek().length > 0 ? { retryForMs: 0 } : {})
    .then(keepGames, fromWorker)
    .finally(() => {
      loading = undefined;
    });
  return loading;
}

/** The service worker keeps a list in English, which will do for a browser that has none. */
async function fromWorker(error: unknown): Promise<void> {
  const stored =
    games.peek().length === 0 &&
    (await globalThis.caches?.match(`${BASE}/api/v1/games`, { ignoreVary: true }));
  if (!stored) throw error;
  keepGames((await stored.json()).games);
}

function keepGames(served: GameInfo[]): void {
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
