import type { Row } from "../../log/store.ts";
import type { Match, RecordOf } from "../../match/index.ts";
import { finishOf, type Referee, type Snapshot } from "../../referee/index.ts";

/** A match as the lists see it. */
export interface Listed {
  referee: Referee;
  snapshot: Snapshot;
  now: number;
  /** The `finish` record, which may cost a read. */
  finish(): Promise<RecordOf<"finish"> | null>;
}

export function listedNow(referee: Referee, snapshot: Snapshot): Listed {
  return { referee, snapshot, now: referee.now(), finish: () => finishOf(referee, snapshot) };
}

/** A list that derives from the logs. The follower keeps it, and `reindex` makes it again. */
export interface Projection {
  /** Every row that the match should have in this list now. */
  rowsOf(listed: Listed): Row[] | Promise<Row[]>;
  /** Places that the match's rows keep coming back to. They stay in its index, which spares two writes each time. */
  recurring?(snapshot: Snapshot): Pick<Row, "partition" | "key">[];
  /** Whether a row of the side table is one of this list's. */
  owns(row: Row): boolean;
  /** False only if the match can't have had a row so far, which spares the reads that would show it. */
  mayList(match: Match, snapshot: Snapshot): boolean;
}
