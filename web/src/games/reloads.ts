import { type Poll, Poller } from "../../../packages/client/poller.ts";
import { client } from "../platform/api.ts";
import { games, loadGames } from "./list.ts";

const EVERY_MS = 700;

let following = false;
let listener: (() => void) | undefined;

/**
 * Under `--watch`, fetches the games again whenever the server has reloaded them, and then tells the latest caller.
 * It goes on for as long as the page does, so that a match that one save broke comes back with the next.
 */
export function followReloads(onReload?: () => void): void {
  listener = onReload;
  if (following || !knownRevision()) return;
  following = true;
  void new Poller({ ask: reloadIfChanged, gapMs: () => EVERY_MS, endsOn: () => false }).follow(
    undefined,
    () => listener?.(),
  );
}

function knownRevision(): unknown {
  return games.value[0]?.revision;
}

async function reloadIfChanged(poll: Poll): Promise<boolean> {
  const known = knownRevision();
  if (document.hidden || !known || (await client.server(poll)).revision === known) return false;
  await loadGames();
  return true;
}
