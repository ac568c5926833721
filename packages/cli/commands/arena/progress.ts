import { warn } from "../playing/output.ts";

const FIRST_GAP_MS = 2_000;
const LONGEST_GAP_MS = 30_000;

/** Gives what to call after each match. It prints whole lines, since a bar would be torn by the programs' own stderr. */
export function progressOf(total: number): () => void {
  const began = performance.now();
  let [done, shownAt] = [0, 0];
  return () => {
    const elapsed = performance.now() - began;
    if (++done === total || elapsed - shownAt < Math.min(LONGEST_GAP_MS, FIRST_GAP_MS + shownAt / 4)) return;
    shownAt = elapsed;
    const seconds = Math.ceil((elapsed * (total - done)) / done / 1000);
    warn(
      `${done} of ${total}, about ${seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`} left.`,
    );
  };
}
