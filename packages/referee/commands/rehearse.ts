import { type RecordOf, Refusal } from "../../match/index.ts";
import type { Catalog } from "../catalog.ts";
import { decide } from "../decide/decide.ts";
import { recordFrom } from "../decide/new-record.ts";
import { dueAt } from "../decide/owed.ts";
import { nextSnapshot, type Snapshot } from "../storage/snapshot.ts";
import { checkReadable } from "./check-readable.ts";

export interface Rehearsed {
  after: Snapshot;
  /** As it would be recorded. */
  move: object;
}

/** Makes a seat's move in memory alone, as the referee would. A refusal names it by `path`, and ends with `sequel`. */
export function rehearseMove(
  catalog: Catalog,
  before: Snapshot,
  { player, move, path, sequel }: { player: number; move: object; path: string; sequel: string },
): Rehearsed {
  let record: RecordOf<"move">;
  try {
    if (dueAt(before) === 0) throw new Refusal("illegal-move", "The game is over by then.");
    const decided = decide(before, player, { action: "move", move });
    record = recordFrom(before.match, decided, 0) as RecordOf<"move">;
  } catch (error) {
    const isMistake = error instanceof Refusal && error.code === "illegal-move";
    throw isMistake ? illegalAt(path, error.message, sequel) : error;
  }
  const after = nextSnapshot(before, record, {}, "");
  checkReadable(catalog, before, after, {});
  return { after, move: record.payload.move ?? move };
}

export function illegalAt(path: string, message: string, sequel: string): Refusal {
  return new Refusal("illegal-move", `${path}: ${message} ${sequel}`, { errors: [{ path, message }] });
}
