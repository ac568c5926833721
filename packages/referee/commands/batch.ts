import type { Search } from "../../games/helpers/search.ts";
import { type MatchRecord, Refusal, takesBatches } from "../../match/index.ts";
import type { Caller } from "../authority/caller.ts";
import { actingIn } from "../authority/standing.ts";
import { decide } from "../decide/decide.ts";
import { refuseStale } from "../decide/sent-command.ts";
import type { Referee } from "../referee.ts";
import { makeReceipt } from "../secrets/receipts.ts";
import { type Receipt, secretSchema } from "../secrets/vault.ts";
import { parseShape } from "../shape.ts";
import { publicRecord, type Snapshot } from "../storage/snapshot.ts";
import { runCommand, type Verdict } from "./loop.ts";
import { rehearseMove } from "./rehearse.ts";
import { findRepeat } from "./retry.ts";

export interface Batch {
  moves: object[];
  /** The newest record that its sender saw. */
  after?: number | undefined;
}

/**
 * Stores a solo player's moves, a record each. All are judged before the first is stored. Each record notes its
 * place in the batch, so that a repeat can tell how far the first attempt got and store the rest.
 */
export async function submitBatch(
  referee: Referee,
  id: string,
  caller: Caller,
  sent: Batch,
): Promise<{ events: MatchRecord[]; snapshot: Snapshot; player: number; repeat: boolean }> {
  const events: MatchRecord[] = [];
  let begun: { moves: object[]; receipt: Receipt } | undefined;
  let [player, repeat] = [0, true];

  async function judge(snapshot: Snapshot): Promise<Verdict> {
    ({ player } = await actingIn(referee, snapshot, caller));
    begun ??= begin(snapshot, player, caller.key, sent);
    const { moves, receipt } = begun;
    const command = { action: "move", after: sent.after } as const;
    const first = events.length === 0 ? await findRepeat(referee, snapshot, command, receipt) : null;
    const from = first?.repeatOf ?? (events.at(-1)?.number ?? Number.POSITIVE_INFINITY) + 1;
    // An earlier attempt, or a twin of this one, may have got further.
    for await (const { record, secret } of referee.matches.entries(id, from, snapshot.match.lastChange)) {
      if (record.status !== "move" && record.status !== "undo") continue;
      const stored = secretSchema.safeParse(secret).data;
      if (stored?.receipt?.request !== receipt.request || stored.part !== events.length) break;
      events.push(publicRecord(record));
    }
    const part = events.length;
    const newest = events.at(-1)?.number;
    if (newest && part === moves.length) return { repeatOf: newest };
    refuseStale(snapshot, player, { action: "move", after: newest ?? sent.after });
    if (part === 0) await referee.rehearsals.run(rehearse(referee, snapshot, player, moves), referee.asker);
    // The key is remembered once, so that a batch doesn't crowd out the seat's other keys.
    const secret = { receipt: part === 0 ? receipt : { ...receipt, key: undefined }, part };
    return { ...decide(snapshot, player, { action: "move", move: moves[part] }), secret };
  }

  for (;;) {
    const accepted = await runCommand(referee, id, judge);
    if (!accepted.repeat && events.push(accepted.event) === 1) repeat = false;
    if (events.length === sent.moves.length) return { events, snapshot: accepted.snapshot, player, repeat };
  }
}

function begin(
  snapshot: Snapshot,
  player: number,
  key: string | undefined,
  sent: Batch,
): { moves: object[]; receipt: Receipt } {
  const moves = sent.moves.map((move, index) =>
    parseShape(snapshot.game.schemas.move, move, `moves.${index}`),
  );
  if (!takesBatches(snapshot)) {
    const detail =
      snapshot.match.seats.length > 1
        ? "Only a match with one seat takes batches. Send each move to `moves`."
        : "This game draws after each move, so it takes batches only in a match created with `openSeed: true`.";
    throw new Refusal("not-allowed", detail);
  }
  return { moves, receipt: makeReceipt(player, key, { action: "batch", moves, after: sent.after }) };
}

/** Plays the moves in memory, and refuses the batch at the first that can't be made. */
function* rehearse(referee: Referee, start: Snapshot, player: number, moves: object[]): Search<void> {
  let snapshot = start;
  for (const [index, move] of moves.entries()) {
    const step = { player, move, path: `moves.${index}`, sequel: "None of the batch was stored." };
    snapshot = rehearseMove(referee.catalog, snapshot, step).after;
    yield;
  }
}
