import type { MatchRecord } from "../../match/index.ts";
import type { Referee, Snapshot } from "../../referee/index.ts";
import { recordsAfter } from "../../referee/index.ts";

// A match can have 500 subscriptions, and one look asks the same of its log for each of them.

const LONGEST_SHARED = 128;

const underWay = new WeakMap<Snapshot, Map<string, Promise<unknown>>>();

/** Those who ask the same `question` of a snapshot at the same time get one answer. None is kept afterwards. */
export function shared<Answer>(
  snapshot: Snapshot,
  question: string,
  read: () => Promise<Answer>,
): Promise<Answer> {
  const reads = underWay.get(snapshot) ?? new Map<string, Promise<unknown>>();
  underWay.set(snapshot, reads);
  const answer = reads.get(question) ?? read().finally(() => reads.delete(question));
  reads.set(question, answer);
  return answer as Promise<Answer>;
}

/** As `recordsAfter`. A short tail is rounded up to a power of two, so that subscribers at different places share it. */
export async function* sharedRecordsAfter(
  core: Referee,
  snapshot: Snapshot,
  after: number,
): AsyncGenerator<MatchRecord> {
  const { last } = snapshot.match;
  if (last - after > LONGEST_SHARED) return yield* recordsAfter(core, snapshot, after);
  const from = Math.max(0, last - 2 ** Math.ceil(Math.log2(last - after)));
  const tail = await shared(snapshot, `records after ${from}`, async () => {
    const records = [];
    for await (const record of recordsAfter(core, snapshot, from)) records.push(record);
    return records;
  });
  yield* tail.slice(after - from);
}
