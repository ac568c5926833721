import { type Label, type Match, NO_SEAT, notJoined, Refusal, SEED_BYTES } from "../../match/index.ts";
import { areOne } from "../authority/fate.ts";
import { calledOff } from "../decide/finish.ts";
import { decideReset } from "../decide/seating.ts";
import { type NewMatch, termsOf } from "../decide/terms.ts";
import type { Referee } from "../referee.ts";
import type { Binding } from "../secrets/vault.ts";
import { startMatch } from "./create.ts";
import { runCommand } from "./loop.ts";
import { takeSeat } from "./take-seat.ts";

// What a league does to its matches. Each is harmless to repeat.

/** Who plays for an entrant. */
export interface Holder {
  profile: Binding;
  label: Label;
}

/** Starts a match that challenges each holder's profile to its seat. */
export async function startFixture(
  referee: Referee,
  id: string,
  { league, ...request }: Omit<NewMatch, "seats"> & { league: string },
  holders: Holder[],
): Promise<void> {
  const game = referee.catalog.find(request.type);
  if (!game) throw new Refusal("game-unavailable", `This server hasn't loaded the game "${request.type}".`);
  const seats = holders.map(({ label }) => ({ seat: "invite" as const, ...label }));
  await startMatch(
    referee,
    game,
    id,
    { ...termsOf(game, { ...request, seats }), league },
    // The league acts for the host, so this is the hash of a token that nobody is given.
    { host: referee.entropy(SEED_BYTES), seats: holders.map(({ profile }) => ({ challenged: profile.id })) },
  );
}

/** Cancels a fixture unless it has ended by itself, and gives the finished match either way. */
export async function callOffFixture(referee: Referee, id: string): Promise<Match> {
  const { snapshot } = await runCommand(referee, id, (current) =>
    current.match.result ? { repeatOf: current.match.last } : calledOff(current),
  );
  return snapshot.match;
}

/**
 * Gives a seat of an unfinished fixture to its entrant's holder, as a challenge if it was never taken. `holderNow` is
 * asked after each reading of the match, so that a slow process can't undo a later takeover.
 */
export async function handOverSeat(
  referee: Referee,
  id: string,
  player: number,
  holderNow: () => Promise<Holder>,
): Promise<void> {
  for (let done = false; !done; ) {
    ({ repeat: done } = await runCommand(referee, id, async (current) => {
      const { match, vault } = current;
      const { profile, label } = await holderNow();
      const seat = vault.seats[player];
      const displaced = seat?.profile?.id ?? seat?.challenged;
      if (match.result || (await areOne(referee, displaced, profile.id))) return { repeatOf: match.last };
      if (notJoined(match).includes(player)) {
        const secret = { challenged: profile.id, challengedAs: label.name, displaced };
        return { ...decideReset(current, player, NO_SEAT), secret };
      }
      if (!match.vacant.includes(player))
        return { ...decideReset(current, player, NO_SEAT), secret: { displaced } };
      return takeSeat(referee, current, player, label, { token: referee.entropy(SEED_BYTES), profile });
    }));
  }
}
