import type { Entry } from "./record.ts";
import { readIfSound } from "./remove.ts";
import type { Log } from "./store.ts";

/** Enough to keep a disk busy. More would pass the 1,000 writes a second that DynamoDB allows one log. */
const AT_ONCE = 8;
const PAGE = 250;

/** The numbers from `first` to `last`, as batches to read or write. */
export function* pages(first: number, last: number): Iterable<[from: number, count: number]> {
  for (let from = first; from <= last; from += PAGE) yield [from, Math.min(PAGE, last - from + 1)];
}

/**
 * Appends up to the first entry whose number is taken, and gives how many come before that one. A log that is
 * `hidden`, having no record 1 yet, may take several at once, so a failure can leave holes in it.
 */
export async function appendBatch(
  log: Log,
  entries: Entry[],
  { hidden }: { hidden: boolean },
): Promise<number> {
  if (log.appendAll) return log.appendAll(entries);
  const width = hidden ? AT_ONCE : 1;
  for (let done = 0; done < entries.length; done += width) {
    const appends = entries.slice(done, done + width).map((entry) => log.append(entry));
    // None may still be under way when the caller hears of a failure.
    await Promise.allSettled(appends);
    const taken = (await Promise.all(appends)).indexOf(false);
    if (taken >= 0) return done + taken;
  }
  return entries.length;
}

/** `count` entries of a hidden log, with undefined for each hole. */
export async function readWithHoles(
  log: Log,
  name: string,
  from: number,
  count: number,
): Promise<(Entry | undefined)[]> {
  // Damage other than a hole shows again in the single reads.
  const entries: (Entry | undefined)[] = await readIfSound(log, name, from, count);
  while (entries.length < count) entries.push((await log.read(name, from + entries.length, 1))[0]);
  return entries;
}
