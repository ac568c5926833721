import { admitRematch, hashText, NO_SEAT, notJoined, Refusal } from "../../match/index.ts";
import { decideJoin } from "../decide/seating.ts";
import { rematchTerms } from "../decide/terms.ts";
import type { Referee } from "../referee.ts";
import { deriveMatchId } from "../secrets/credentials.ts";
import { makeReceipt, repeatAmong } from "../secrets/receipts.ts";
import type { Caller } from "../secrets/tokens.ts";
import { requireSeat, seatOf } from "../secrets/tokens.ts";
import { startMatch } from "./create.ts";
import { runCommand } from "./loop.ts";
import type { Seated } from "./seating.ts";
import { settle } from "./settle.ts";

/**
 * Seats the caller, with the same token, in the one match that follows a finished one. Each of its three writes
 * is harmless to repeat, and the old match names the new only once that exists.
 */
export async function rematch(referee: Referee, id: string, { token, key }: Caller): Promise<Seated> {
  const tokenHash = hashText(token);
  const old = await settle(referee, await referee.cache.load(id));
  const player = requireSeat(old, tokenHash);
  const receipt = makeReceipt(player, key, { action: "rematch" });
  repeatAmong(old.vault.seats[player]?.keys, receipt);
  admitRematch(old.match, player);

  // Every server derives the same id, from a secret so that nobody can work it out beforehand.
  const host = old.vault.seats[NO_SEAT]?.token;
  const nextId = deriveMatchId(host ?? "", `rematch:${id}`);
  await startMatch(referee, old.game, nextId, rematchTerms(old.match), {
    host,
    seats: old.match.seats.map(() => ({})),
  });

  const { snapshot, repeat } = await runCommand(referee, nextId, (next) => {
    if (seatOf(next, tokenHash) === player) return { repeatOf: next.match.last };
    if (!notJoined(next.match).includes(player) || next.vault.seats[player]?.invite) {
      throw new Refusal(
        "seat-taken",
        "This seat in the rematch has another link now. Use that, or ask the host.",
      );
    }
    if (next.match.result)
      throw new Refusal("wrong-phase", "The rematch was cancelled or has expired. Create a new match.");
    const { name, kind } = old.match.players[player - 1] ?? {};
    return { ...decideJoin(next.match, player, { name, kind }), secret: { token: tokenHash } };
  });

  if (!old.match.rematch) {
    await runCommand(referee, id, ({ match }) =>
      match.rematch
        ? { repeatOf: match.last }
        : { status: "rematch", player, payload: { match: nextId }, secret: { receipt } },
    );
  }
  return { player, token, snapshot, repeat };
}
