import type { Brief } from "../../games/game.ts";
import { runSearch } from "../../games/helpers/search.ts";
import {
  drawsAt,
  levelOf,
  onlyComputers,
  positionOf,
  Refusal,
  SALT_BYTES,
  SEED_BYTES,
} from "../../match/index.ts";
import { decide } from "../decide/decide.ts";
import { type NewRecord, recordFrom } from "../decide/new-record.ts";
import { type ComputerTurn, owed } from "../decide/owed.ts";
import type { Referee } from "../referee.ts";
import { parseShape } from "../shape.ts";
import { nextSnapshot, type Snapshot, unknownStatus } from "../storage/snapshot.ts";

export const NONCE_BYTES = 8;

/** More than seating, preparing and dealing 99 players takes. What is left over falls to the next request. */
const MOST_OWED_AT_ONCE = 256;

/** Appends a record after a snapshot. Null if another record got there first. */
export async function write(
  referee: Referee,
  before: Snapshot,
  newRecord: NewRecord,
  now: number,
): Promise<Snapshot | null> {
  const record = recordFrom(before.match, newRecord, now);
  const secret = newRecord.secret ?? {};
  // Folding first means that a record which its game can't apply is never stored.
  const after = nextSnapshot(before, record, secret, referee.entropy(NONCE_BYTES));
  return (await referee.cache.append(after, record, secret)) ? after : null;
}

/**
 * Writes what the referee owes, and returns the match after it. Where only computers are seated it writes at
 * most `exhibitionMoves` moves, so that such a match goes on only as it is watched.
 */
export async function settle(referee: Referee, from: Snapshot, exhibitionMoves = 0): Promise<Snapshot> {
  const lastPly = onlyComputers(from.match) ? from.match.ply + exhibitionMoves : Number.POSITIVE_INFINITY;
  let snapshot = from;
  for (let written = 0; written < MOST_OWED_AT_ONCE; written++) {
    const owing = owed(snapshot, referee.now());
    if (!owing || unknownStatus(snapshot)) break;
    if ("computer" in owing && owing.computer === "move" && snapshot.match.ply >= lastPly) break;
    snapshot = (await writeOnce(referee, snapshot, owing)) ?? (await referee.cache.load(snapshot.match.id));
  }
  return snapshot;
}

/** For an answer that stands even if what is owed can't be written: the next request will write it. */
export async function trySettle(referee: Referee, from: Snapshot, exhibitionMoves = 0): Promise<Snapshot> {
  try {
    return await settle(referee, from, exhibitionMoves);
  } catch (error) {
    referee.onError(error);
    const reached = referee.cache.remembered(from.match.id);
    return reached && reached.match.last > from.match.last ? reached : from;
  }
}

function writeOnce(
  referee: Referee,
  snapshot: Snapshot,
  owing: NewRecord | ComputerTurn,
): Promise<Snapshot | null> {
  const writeOwed = async (): Promise<Snapshot | null> => {
    const newRecord = "computer" in owing ? await playComputer(referee, snapshot, owing) : owing;
    return write(referee, snapshot, newRecord, referee.now());
  };
  const underWay = referee.settling.get(snapshot);
  if (underWay) return underWay;
  const writing = writeOwed().finally(() => referee.settling.delete(snapshot));
  referee.settling.set(snapshot, writing);
  return writing;
}

async function playComputer(
  { entropy }: Referee,
  snapshot: Snapshot,
  turn: ComputerTurn,
): Promise<NewRecord> {
  const { match, vault, game } = snapshot;
  const { player } = turn;
  // Its randomness is its own: the match's seed feeds nothing but the draws.
  const random = drawsAt(entropy(SEED_BYTES), 0);
  const brief: Brief = { level: levelOf(match.seats[player - 1]) ?? "expert", random, plan: vault.plan };
  try {
    if (turn.computer === "prepare") {
      const chosen = game.computer?.setup?.(match.options, player, brief);
      const setup = game.schemas.setup ? parseShape(game.schemas.setup, chosen) : {};
      return decide(snapshot, player, { action: "prepare", setup, salt: entropy(SALT_BYTES) });
    }
    const advice = await runSearch(game.computer?.move(positionOf(match), brief));
    const move = parseShape(game.schemas.move, advice?.move);
    return { ...decide(snapshot, player, { action: "move", move }), secret: { plan: advice?.plan } };
  } catch (error) {
    // The game is at fault, not the caller, and the refusal's words could describe a hidden setup.
    if (error instanceof Refusal)
      throw new Error(`The computer player of ${match.type} was refused: ${error.code}.`);
    throw error;
  }
}
