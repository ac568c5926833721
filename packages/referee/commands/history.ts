import type { MatchRecord, Rewind } from "../../match/index.ts";
import { extendLine, type Line, positionAt, positionOf, Refusal } from "../../match/index.ts";
import type { Referee } from "../referee.ts";
import { CHECKPOINT_EVERY, loadCheckpoint } from "../storage/checkpoints.ts";
import { publicRecord, type Snapshot } from "../storage/snapshot.ts";

/** The position at ply `to`, or else before the seat's last move. It reads only as far back as it must. */
export async function findRewind(
  referee: Referee,
  snapshot: Snapshot,
  player: number,
  to?: number,
): Promise<Rewind> {
  const { match, game } = snapshot;
  if (to !== undefined && to >= match.ply) {
    throw new Refusal(
      "illegal-move",
      `There are ${match.ply} moves in effect, so \`to\` must be below that.`,
    );
  }
  if (match.ply === 0) throw nothingToUndo();
  for (let back = match.ply - (to ?? match.ply - 1); ; back = 2 * back + CHECKPOINT_EVERY) {
    const line = await lineSince(referee, snapshot, match.last - back);
    const lastOwn = line.moves.findLastIndex((move) => move.player === player);
    const ply = to ?? (lastOwn < 0 ? -1 : line.base.to + lastOwn);
    if (ply >= line.base.to) {
      const { state, turn } = positionAt(line, ply, positionOf(match), game.rules);
      return { to: ply, state, turn };
    }
    if (line.base.to === 0) throw nothingToUndo();
  }
}

function nothingToUndo(): Refusal {
  return new Refusal("illegal-move", "This seat has made no move to take back.");
}

/** The line from the newest checkpoint at or before record `number`, or from the deal. */
async function lineSince(referee: Referee, { match }: Snapshot, number: number): Promise<Line> {
  const { store, catalog, cache } = referee;
  const checkpoint =
    number >= CHECKPOINT_EVERY ? await loadCheckpoint(store.side, catalog, match.id, number + 1) : null;
  const from = checkpoint?.match.phase === "playing" ? checkpoint : null;
  const records: MatchRecord[] = [];
  for await (const { record, nonce } of cache.entries(match.id, from?.match.last ?? 1)) {
    if (record.number > match.last) break;
    if (record.number !== from?.match.last) records.push(publicRecord(record));
    // A checkpoint left over from before a restore belongs to another log.
    else if (nonce !== from.nonce) return lineSince(referee, { ...from, match }, 0);
  }
  const base = from && { to: from.match.ply, state: from.match.state, turn: positionOf(from.match).turn };
  const line = extendLine(base && { base, moves: [] }, records);
  if (!line) throw new Error("A match in play has no deal.");
  return line;
}
