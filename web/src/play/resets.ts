import {
  admitHandover,
  admitReset,
  allSeats,
  isComputer,
  type Match,
  NO_SEAT,
} from "../../../packages/match/index.ts";
import { client, isRefusal } from "../platform/api.ts";
import { credentialsOf, dropSecret, secretsOf } from "../saved/matches.ts";
import type { Answer } from "./commands.ts";
import { ask } from "./outbox.ts";
import { passes } from "./passes.ts";
import type { Table } from "./table.ts";

/** The seats whose link this browser can end: its own, and as the host the host's and any that it may reissue. */
export function resettableSeats(table: Table): number[] {
  const { id, match, game, unsent } = table;
  const tokens = credentialsOf(id);
  // A reset's token may be the one that an earlier reset is replacing, and a cancelled match takes no invitations.
  if (unsent.some(({ action }) => action === "reset" || action === "resign")) return [];
  return [...allSeats(match), NO_SEAT].filter((seat) => {
    const by = tokens[seat] ? seat : NO_SEAT;
    return (
      tokens[by] &&
      !isOutOfHostsReach(table, seat) &&
      passes(() => admitReset({ match, game: game.admitted }, seat, by))
    );
  });
}

/** True of another person's seat, where the host plays. An organiser who has taken an invitation plays too. */
export function isOutOfHostsReach({ match, seats }: Table, seat: number): boolean {
  if (seat === NO_SEAT || seats.includes(seat) || isComputer(match, seat)) return false;
  const theirs = match.seats.includes("me") ? undefined : seats.length > 0;
  return !passes(() => admitHandover(match, seat, theirs));
}

/** Ends a seat's link here and in every rematch, where the same link would otherwise still play. */
export function resetSeat({ id }: Table, player: number): Promise<Answer> {
  const { tokens } = secretsOf(id);
  const by = credentialsOf(id)[player] ? player : NO_SEAT;
  return ask(id, { action: "reset", player, token: tokens[by] ?? "", chain: true });
}

/** Forgets the invitations to empty seats that no longer work, as when another device has replaced them. */
export async function dropDeadInvitations(match: Match, signal: AbortSignal): Promise<void> {
  const [{ id }, vacant] = [match, match.vacant.filter((seat) => !isComputer(match, seat))];
  for (const invite of vacant.flatMap((seat) => secretsOf(id).invites[seat] ?? [])) {
    try {
      await client.match(id).invitation(invite, { signal, retryForMs: Number.POSITIVE_INFINITY });
    } catch (error) {
      if (isRefusal(error)) dropSecret(id, invite);
    }
  }
}
