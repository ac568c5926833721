import { isDeepStrictEqual } from "node:util";
import { allEnded } from "./all-ended.ts";
import { type CopyProblem, copyMatch } from "./copy-match.ts";
import { dropNotes, NOTES } from "./notes.ts";
import type { Row, Store } from "./store.ts";

export type { CopyProblem };

const AT_ONCE = 16;

export interface CopyProgress {
  /** Matches dealt with, out of `total`. */
  done: number;
  total: number;
  /** Records and side rows written by this run. */
  records: number;
  rows: number;
}

export interface CopyOptions {
  onProgress?: (progress: CopyProgress) => void;
  /** Which side rows to copy; all by default. `leftOut` names the matches that are removed, damaged or diverged. */
  keepRow?: (row: Row, leftOut: ReadonlySet<string>) => boolean;
}

export interface CopyReport {
  /** Matches that the target now holds in full, whether or not this run wrote to them. */
  matches: number;
  /** Records and side rows written by this run. */
  records: number;
  rows: number;
  /** The logs that this run wrote to, blanks included. What an interrupted run wrote isn't among them. */
  changed: string[];
  /** Side rows that the target holds with another value, which it keeps. */
  differingRows: number;
  /** Matches removed in either store, and now blank in the target. Their side rows are the caller's to delete. */
  removed: string[];
  problems: CopyProblem[];
}

/**
 * Copies every match, with its secrets, and then the side rows. It adds only what the target lacks, so running
 * it again resumes a copy or tops up a backup. The one thing it overwrites is a match that has been removed.
 *
 * @example
 * const { problems } = await copyStore(await openStore("embedded:.turnlog"), await openStore("dir:backup"));
 */
export async function copyStore(from: Store, to: Store, options: CopyOptions = {}): Promise<CopyReport> {
  const { onProgress, keepRow } = options;
  const report: CopyReport = {
    matches: 0,
    records: 0,
    rows: 0,
    changed: [],
    differingRows: 0,
    removed: [],
    problems: [],
  };
  const names: string[] = [];
  for await (const name of from.log.names()) names.push(name);
  const leftOut = new Set<string>();
  const tell = (): void => {
    const { matches, records, rows } = report;
    onProgress?.({ done: matches + leftOut.size, total: names.length, records, rows });
  };

  tell();
  // Now in case the copy is interrupted, and at its end in case a server has written them again.
  await dropNotes(to.side);
  await forEachAtOnce(names, async (name) => {
    let changed = false;
    const outcome = await copyMatch(from.log, to.log, name, (records) => {
      changed = true;
      report.records += records;
      tell();
    });
    if (changed) report.changed.push(name);
    if (outcome === "copied") report.matches++;
    else {
      leftOut.add(name);
      if (outcome === "removed") report.removed.push(name);
      else report.problems.push(outcome);
    }
    tell();
  });

  await forEachAtOnce(from.side.rows(), async (row) => {
    if (row.partition === NOTES || (keepRow && !keepRow(row, leftOut))) return;
    const { partition, key, value } = row;
    const held = await to.side.get(partition, key);
    if (held === undefined && (await to.side.putIfAbsent(partition, key, value))) report.rows++;
    else if (!isDeepStrictEqual(held, value)) report.differingRows++;
    tell();
  });
  await dropNotes(to.side);
  return report;
}

/** After a failure it starts nothing new, and rejects once the work under way has ended. */
async function forEachAtOnce<T>(
  source: Iterable<T> | AsyncIterable<T>,
  work: (value: T) => Promise<void>,
): Promise<void> {
  // A loop that throws closes the generator for the others.
  const shared = (async function* (): AsyncGenerator<T> {
    yield* source;
  })();
  const loops = Array.from({ length: AT_ONCE }, async () => {
    for await (const value of shared) await work(value);
  });
  await allEnded(loops);
}
