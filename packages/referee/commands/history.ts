import { CHECKPOINT_EVERY } from "../../machine/index.ts";
import type { MatchRecord, Rewind } from "../../match/index.ts";
import { extendLine, type Line, positionAt, positionOf, Refusal } from "../../match/index.ts";
import type { Referee } from "../referee.ts";
import { loadCheckpoint } from "../storage/checkpoints.ts";
import { publicRecord, type Snapshot } from "../storage/snapshot.ts";

/** How many moves back an undo without `to` looks for the seat's own. */
const OWN_MOVE_REACH = 1_000;

/**
 * The position at ply `to`, or else before the seat's last move, with the number of the move that was made there.
 * It reads about one checkpoint and its tail, however long the match and however much was undone.
 */
export async function findRewind(
  referee: Referee,
  snapshot: Snapshot,
  player: number,
  to?: number,
): Promise<{ rewind: Rewind; undoneMove: number }> {
  const { match, game } = snapshot;
  if (to !== undefined && to >= match.ply) {
    throw new Refusal(
      "illegal-move",
      `There are ${match.ply} moves in effect, so \`to\` must be below that.`,
    );
  }
  // The move made at `ply` is the newest that may be the one sought.
  let ply = to ?? match.ply - 1;
  for (let from: Snapshot | null = snapshot; from && ply >= 0; ) {
    const { line, checkpoint } = await stretchUpTo(referee, match.id, recordCovering(from, ply));
    const moves = line.moves.slice(0, Math.max(0, ply - line.base.to + 1));
    const index = moves.findLastIndex((move) => to !== undefined || move.player === player);
    const move = moves[index];
    if (move) {
      const { state, turn } = positionAt(line, line.base.to + index, positionOf(match), game.rules);
      return { rewind: { to: line.base.to + index, state, turn }, undoneMove: move.number };
    }
    ply = Math.min(ply, line.base.to - 1);
    from = checkpoint;
    if (to === undefined && match.ply - ply > OWN_MOVE_REACH) {
      throw new Refusal(
        "illegal-move",
        `This seat made none of the last ${OWN_MOVE_REACH} moves. Send \`to\`.`,
      );
    }
  }
  throw new Refusal("illegal-move", "This seat has made no move to take back.");
}

/** A stretch of a log in format 1 that holds the move which led to `ply`. */
export async function lineTo(referee: Referee, snapshot: Snapshot, ply: number): Promise<Line> {
  for (let from = snapshot; ; ) {
    const { line, checkpoint } = await stretchUpTo(referee, snapshot.match.id, recordCovering(from, ply - 1));
    if (line.base.to < ply) return { ...line, moves: line.moves.slice(0, ply - line.base.to) };
    if (!checkpoint) throw new Error("A move in effect isn't in the log.");
    from = checkpoint;
  }
}

/** The number of a record, as early as can be told, at which the move that `from` has at `ply` was in effect. */
function recordCovering({ match, vault: { lastUndo } }: Snapshot, ply: number): number {
  // A checkpoint may have been saved without `lastUndo`.
  if (!lastUndo && match.counts.undo) return match.lastChange;
  if (lastUndo && ply < lastUndo.to) return lastUndo.foundAt;
  // Each later move took at least one record.
  return match.lastChange - (match.ply - ply - 1);
}

/** The line up to record `last`, from the checkpoint before it or else from the deal. */
async function stretchUpTo(
  referee: Referee,
  id: string,
  last: number,
  trustCheckpoints = last > CHECKPOINT_EVERY,
): Promise<{ line: Line; checkpoint: Snapshot | null }> {
  const { store, catalog, matches } = referee;
  const saved = trustCheckpoints ? await loadCheckpoint(store.side, catalog, id, last) : null;
  const checkpoint = saved?.match.phase === "playing" ? saved : null;
  const records: MatchRecord[] = [];
  for await (const { record, nonce } of matches.entries(id, checkpoint?.match.last ?? 1, last)) {
    if (record.number !== checkpoint?.match.last) records.push(publicRecord(record));
    // A checkpoint left over from before a restore belongs to another log.
    else if (nonce !== checkpoint.nonce) return stretchUpTo(referee, id, last, false);
  }
  const base = checkpoint && {
    ...positionOf(checkpoint.match),
    state: checkpoint.match.state,
    to: checkpoint.match.ply,
  };
  const line = extendLine(base && { base, moves: [] }, records);
  if (!line) throw new Error("A match in play has no deal.");
  return { line, checkpoint };
}
