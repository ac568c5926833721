import type { Entry } from "../../log/record.ts";
import { CHECKPOINT_EVERY } from "../../machine/index.ts";
import { extendLine, type Line, positionOf } from "../../match/index.ts";
import type { Stretch } from "../formats/format.ts";
import type { Referee } from "../referee.ts";
import { loadCheckpoint } from "./checkpoints.ts";
import { foldStored, publicRecord, type Snapshot } from "./snapshot.ts";

/** Some entries of a log, and the checkpoint that they follow. With none they are its first. */
interface Tail {
  checkpoint: Snapshot | null;
  entries: Entry[];
}

/**
 * The moves in effect up to `ply`, in stretches from the newest back to the deal. Each takes about one checkpoint and
 * its tail to find, however long the match and however much was undone. A stretch may have no moves.
 */
export async function* stretchesBack(
  referee: Referee,
  snapshot: Snapshot,
  ply: number,
): AsyncGenerator<Stretch, undefined> {
  let end = ply;
  for (let from: Snapshot | null = snapshot; from; ) {
    const tail: Tail = await tailUpTo(referee, snapshot.match.id, recordReaching(from, end));
    const line = lineOf(tail);
    from = tail.checkpoint;
    if (!line || line.base.to > end) continue;
    const moves = line.moves.slice(0, end - line.base.to);
    yield { line: { base: line.base, moves }, states: () => statesOf(referee, tail) };
    end = line.base.to;
    if (end === 0) return;
  }
}

/** The number of a record, as early as can be told, at which the first `ply` moves of `from` were in effect. */
function recordReaching({ match, vault: { lastUndo } }: Snapshot, ply: number): number {
  if (!match.lastChange) return match.last;
  // A checkpoint may have been saved without `lastUndo`.
  if (!lastUndo && match.counts.undo) return match.lastChange;
  if (lastUndo && ply <= lastUndo.to) return lastUndo.foundAt;
  // Each later move took at least one record.
  return match.lastChange - (match.ply - ply);
}

async function tailUpTo(
  referee: Referee,
  id: string,
  last: number,
  trustCheckpoints = last > CHECKPOINT_EVERY,
): Promise<Tail> {
  const { store, catalog, matches } = referee;
  const checkpoint = trustCheckpoints ? await loadCheckpoint(store.side, catalog, id, last) : null;
  const entries: Entry[] = [];
  for await (const entry of matches.entries(id, checkpoint?.match.last ?? 1, last)) entries.push(entry);
  // A checkpoint left over from before a restore belongs to another log.
  if (checkpoint && entries.shift()?.nonce !== checkpoint.nonce) return tailUpTo(referee, id, last, false);
  return { checkpoint, entries };
}

/** Null if the tail lies before the deal, or after the end of play. */
function lineOf({ checkpoint, entries }: Tail): Line | null {
  let line: Line | null = null;
  if (checkpoint?.match.phase === "playing" && !checkpoint.match.ending) {
    const { state, turn } = positionOf(checkpoint.match);
    line = { base: { to: checkpoint.match.ply, state, turn }, moves: [] };
  }
  return entries.map(({ record }) => publicRecord(record)).reduce(extendLine, line);
}

function* statesOf({ catalog }: Referee, { checkpoint, entries }: Tail): Generator<Snapshot> {
  let state = checkpoint;
  if (state) yield state;
  for (const entry of entries) {
    state = foldStored(state, entry, catalog);
    yield state;
  }
}
