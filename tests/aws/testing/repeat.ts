import { setTimeout as pause } from "node:timers/promises";

/** Runs `work` again and again, `ms` apart. Gives what stops it, which waits for a run under way. */
export function repeat(ms: number, work: () => Promise<unknown>): () => Promise<void> {
  const stopping = new AbortController();
  const running = (async () => {
    while (await pause(ms, true, { signal: stopping.signal }).catch(() => false)) await work();
  })();
  return () => {
    stopping.abort();
    return running;
  };
}
