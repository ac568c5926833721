import { newKey } from "../../../packages/client/transport.ts";
import { keysStartingWith, load, save } from "./storage.ts";

const POLLING = "polling:";
/** Over HTTP/1.1 all of a browser's windows share six connections to a host, and moves need some. */
const MOST_HELD = 4;
/** Longer than a server holds a poll, so only the mark of a window that crashed runs out. */
const MARK_MS = 25_000;

const own = POLLING + newKey();
let polls = 0;
const marks = new Set<string>();
addEventListener("pagehide", () => marks.forEach(unmark));

function unmark(mark: string): void {
  marks.delete(mark);
  save(mark, undefined);
}

/** Runs a poll, and tells it whether the others, of any window, leave it a connection to hold. */
export async function sharingConnections<Page>(poll: (mayHold: boolean) => Promise<Page>): Promise<Page> {
  for (const key of keysStartingWith(POLLING))
    if ((load<number>(key) ?? 0) < Date.now()) save(key, undefined);
  if (keysStartingWith(POLLING).filter((key) => load(key)).length >= MOST_HELD) return poll(false);
  const mark = `${own}:${++polls}`;
  marks.add(mark);
  save(mark, Date.now() + MARK_MS);
  return poll(true).finally(() => unmark(mark));
}
