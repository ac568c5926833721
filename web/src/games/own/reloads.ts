import { pause } from "../../../../packages/client/timing.ts";
import { customGames, loadCustomGames } from "../../describe/game-info.ts";
import { client } from "../../platform/api.ts";

const EVERY_MS = 700;

let following = false;
let listener: (() => void) | undefined;

/**
 * Under `--watch`, fetches the games again whenever the server has reloaded them, and then tells the latest caller.
 * It goes on for as long as the page does, so that a match that one save broke comes back with the next.
 */
export function followReloads(onReload?: () => void): void {
  listener = onReload;
  if (!following) void follow();
}

async function follow(): Promise<void> {
  following = true;
  for (let known = customGames.value[0]?.revision; known; ) {
    await pause(EVERY_MS);
    if (document.hidden) continue;
    try {
      if ((await client.server({ retryForMs: 0 })).revision === known) continue;
      await loadCustomGames();
      known = customGames.value[0]?.revision;
      listener?.();
    } catch {
      // The server is being restarted.
    }
  }
  following = false;
}
