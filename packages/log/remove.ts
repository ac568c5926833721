import { freshBlank } from "./codec.ts";
import { RecordDamaged } from "./errors.ts";
import { type Entry, MAX_NUMBER, REMOVED } from "./record.ts";
import type { Log } from "./store.ts";

const BLANKS_AT_ONCE = 32;

/**
 * Erases a match's records, even damaged ones, while servers run. Their numbers stay taken, or a process that
 * remembers the match could write to it again. If it is interrupted, run it again. False if there is no such match.
 *
 * @example
 * await removeLog(store.log, id);
 */
export async function removeLog(log: Log, name: string): Promise<boolean> {
  const last = await stopLog(log, name);
  await blankRest(log, name, { from: 2, last });
  return last > 0;
}

/** The first steps of a removal, after which nobody can load the log or append to it. Gives its last number, or 0. */
export async function stopLog(log: Log, name: string): Promise<number> {
  const last = await closeLog(log, name);
  // Record 1 goes first, so the match is gone before any of it is missing.
  if (last > 0) await blankRange(log, name, 1, 1);
  return last;
}

/** Gives the number to go on from if the time ran out, and otherwise null. Some are blanked even with no time. */
export async function blankRest(
  log: Log,
  name: string,
  { from, last }: { from: number; last: number },
  hasTime: () => boolean = () => true,
): Promise<number | null> {
  for (let next = from; next <= last; next += BLANKS_AT_ONCE) {
    if (next > from && !hasTime()) return next;
    await blankRange(log, name, next, Math.min(BLANKS_AT_ONCE, last - next + 1));
  }
  return null;
}

/** Whether a removal has run to its end. It goes in order, a batch at a time, so the last batch tells. */
export async function isErased(log: Log, name: string): Promise<boolean> {
  const last = await log.last(name);
  const count = Math.min(last, BLANKS_AT_ONCE + 1);
  const ends = [
    ...(await readIfSound(log, name, 1, 1)),
    ...(await readIfSound(log, name, last - count + 1, count)),
  ];
  return ends.length === count + 1 && ends.every(isBlank);
}

export function isBlank(entry: Entry | undefined): boolean {
  return entry?.record.status === REMOVED;
}

/** Ends the log with a blank, which no writer appends after, and returns the last number. */
async function closeLog(log: Log, name: string): Promise<number> {
  for (;;) {
    const last = await log.last(name);
    if (last === 0 || last === MAX_NUMBER || isBlank((await readIfSound(log, name, last, 1))[0])) return last;
    if (await log.append(freshBlank(name, last + 1))) return last + 1;
  }
}

async function blankRange(log: Log, name: string, from: number, count: number): Promise<void> {
  const entries = await readIfSound(log, name, from, count);
  const offsets = Array.from({ length: count }, (_, offset) => offset);
  await Promise.all(
    offsets.filter((offset) => !isBlank(entries[offset])).map((offset) => log.blank(name, from + offset)),
  );
}

export async function readIfSound(log: Log, name: string, from: number, limit: number): Promise<Entry[]> {
  try {
    return await log.read(name, from, limit);
  } catch (error) {
    if (error instanceof RecordDamaged) return [];
    throw error;
  }
}
