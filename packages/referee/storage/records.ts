import type { MatchRecord, RecordOf } from "../../match/index.ts";
import { noSuchMatch } from "../../match/index.ts";
import type { Referee } from "../referee.ts";
import type { Snapshot } from "./snapshot.ts";
import { publicRecord, recentAfter } from "./snapshot.ts";

/** The records after `after` that a snapshot covers, from memory where it has them. */
export async function* recordsAfter(
  { matches }: Referee,
  snapshot: Snapshot,
  after: number,
): AsyncGenerator<MatchRecord> {
  const { id, last } = snapshot.match;
  const recent = after >= last ? [] : recentAfter(snapshot, after);
  if (recent) return yield* recent;
  for await (const { record } of matches.entries(id, after + 1)) {
    yield publicRecord(record);
    if (record.number >= last) return;
  }
}

export async function finishOf(referee: Referee, snapshot: Snapshot): Promise<RecordOf<"finish"> | null> {
  const { last, counts } = snapshot.match;
  if (!counts.finish) return null;
  const mayFollow =
    (counts.message ?? 0) + (counts.reseat ?? 0) + (counts.adopt ?? 0) + (counts.rematch ?? 0);
  for await (const record of recordsAfter(referee, snapshot, Math.max(0, last - mayFollow - 1))) {
    if (record.status === "finish") return record;
  }
  return null;
}

export async function recordAt({ store }: Referee, snapshot: Snapshot, number: number): Promise<MatchRecord> {
  const record =
    recentAfter(snapshot, number - 1)?.[0] ?? (await store.log.read(snapshot.match.id, number, 1))[0]?.record;
  if (!record) throw noSuchMatch();
  return publicRecord(record);
}
