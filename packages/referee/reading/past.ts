import { seenBy } from "../../games/helpers/play.ts";
import type { Position } from "../../games/rules.ts";
import { CHECKPOINT_EVERY } from "../../machine/index.ts";
import type { EarlierPosition, PastMove, RecordOf } from "../../match/index.ts";
import { positionAt, positionOf, Refusal, replayMove } from "../../match/index.ts";
import { lineTo } from "../commands/history.ts";
import { moveIn, truePosition } from "../decide/truth.ts";
import type { Referee } from "../referee.ts";
import { loadCheckpoint } from "../storage/checkpoints.ts";
import { foldStored, type Snapshot } from "../storage/snapshot.ts";
import { describeMove } from "./view.ts";

/* Each of these reads about one checkpoint and its tail, however long the match. `seat` is null for a watcher. */

const MOVES_PER_PAGE = 100;

interface Step {
  ply: number;
  record: RecordOf<"move">;
  move: object;
  before: Position;
}

/** The last position that a match had at a ply. */
export async function positionAtPly(
  referee: Referee,
  snapshot: Snapshot,
  ply: number,
  seat: number | null,
): Promise<EarlierPosition> {
  const {
    match,
    game: { rules },
  } = snapshot;
  requirePly(snapshot, ply);
  if (match.format > 1) {
    const then =
      ply === match.ply && !match.result ? snapshot : (await replayTo(referee, snapshot, ply)).reached;
    return { ply, state: seenBy(rules, truePosition(then), seat).state, turn: then.match.turn };
  }
  if (ply === match.ply && !match.result) return { ply, state: match.state, turn: match.turn };
  const position = await format1Position(referee, snapshot, ply);
  return { ply, state: position.state, turn: rules.outcome(position) ? [] : [position.turn] };
}

/** Some of the moves in effect, the newest of which led to `ply`. Ask again for those before the first. */
export async function movesUpTo(
  referee: Referee,
  snapshot: Snapshot,
  ply: number,
  seat: number | null,
): Promise<PastMove[]> {
  const { match, game } = snapshot;
  if (ply === 0) return [];
  requirePly(snapshot, ply);
  const steps =
    match.format > 1
      ? (await replayTo(referee, snapshot, ply)).steps
      : await format1Steps(referee, snapshot, ply);
  return steps.slice(-MOVES_PER_PAGE).map(({ ply, record: { number, player, payload }, move, before }) => {
    if (payload.sealed && player !== seat && !match.result) return { ply, number, player };
    const seen = { ...seenBy(game.rules, before, seat), turn: player };
    return { ply, number, player, move, description: describeMove(game, seen, move) };
  });
}

function requirePly({ match, game }: Snapshot, ply: number): void {
  if (game.freeform)
    throw new Refusal("not-allowed", "Only its players know the positions of an `x-` match.");
  if (!match.counts.deal) throw new Refusal("not-found", "Play hasn't opened, so there is no position yet.");
  if (ply > match.ply) throw new Refusal("not-found", `There are ${match.ply} moves in effect, not ${ply}.`);
}

async function format1Position(referee: Referee, snapshot: Snapshot, ply: number): Promise<Position> {
  const { match, game } = snapshot;
  if (match.ply > 0)
    return positionAt(await lineTo(referee, snapshot, ply || 1), ply, positionOf(match), game.rules);
  // The `finish` has cleared the turn, and no move shows whose it was.
  return truePosition((await replayTo(referee, snapshot, 0)).reached);
}

async function format1Steps(referee: Referee, snapshot: Snapshot, ply: number): Promise<Step[]> {
  const { base, moves } = await lineTo(referee, snapshot, ply);
  let position = { ...positionOf(snapshot.match), state: base.state, turn: base.turn };
  return moves.map((record, index) => {
    const before = position;
    position = replayMove(before, record.payload, snapshot.game.rules);
    return { ply: base.to + index + 1, record, move: record.payload.move ?? {}, before };
  });
}

/** Folds a log from a checkpoint before a ply until play goes beyond it, or ends. Undos aren't followed. */
async function replayTo(
  referee: Referee,
  snapshot: Snapshot,
  ply: number,
): Promise<{ reached: Snapshot; steps: Step[] }> {
  const { id, last } = snapshot.match;
  let reached = await checkpointBefore(referee, snapshot, ply);
  const steps: Step[] = [];
  for await (const entry of referee.matches.entries(id, (reached?.match.last ?? 0) + 1, last)) {
    const { status } = entry.record;
    if (status === "finish" || (status === "move" && reached?.match.ply === ply)) break;
    const before = reached;
    reached = foldStored(before, entry, referee.catalog);
    const record = reached.recent.at(-1);
    if (before && record?.status === "move")
      steps.push({
        ply: reached.match.ply,
        record,
        move: moveIn(before, record),
        before: truePosition(before),
      });
  }
  return { reached: reached ?? snapshot, steps };
}

async function checkpointBefore(
  { store, catalog }: Referee,
  { match }: Snapshot,
  ply: number,
): Promise<Snapshot | null> {
  // Each later move took at least one record.
  for (let before = match.lastChange - (match.ply - ply); ply > 0 && before > CHECKPOINT_EVERY; ) {
    const saved = await loadCheckpoint(store.side, catalog, match.id, before);
    if (!saved) break;
    before = saved.match.last;
    if (saved.match.ply >= ply) continue;
    // A checkpoint left over from before a restore belongs to another log.
    return (await store.log.read(match.id, before, 1))[0]?.nonce === saved.nonce ? saved : null;
  }
  return null;
}
