import type { Core } from "../../core/index.ts";
import type { Row } from "../../log/store.ts";
import type { Match, RecordOf } from "../../match/index.ts";
import { finishOf, type Snapshot } from "../../referee/index.ts";

/** A match as the lists see it. */
export interface Listed {
  core: Core;
  snapshot: Snapshot;
  now: number;
  /** The `finish` record, which may cost a read. */
  finish(): Promise<RecordOf<"finish"> | null>;
}

export function listedNow(core: Core, snapshot: Snapshot): Listed {
  return { core, snapshot, now: core.now(), finish: () => finishOf(core, snapshot) };
}

/** A list that derives from the logs. The follower keeps it, and `reindex` makes it again. */
export interface Projection {
  /** Every row that the match should have in this list now. */
  rowsOf(listed: Listed): Row[] | Promise<Row[]>;
  /** Whether a row of the side table is one of this list's. */
  owns(row: Row): boolean;
  /** False only if the match can't have had a row so far, which spares the reads that would show it. */
  mayList(match: Match, snapshot: Snapshot): boolean;
}
