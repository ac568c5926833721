import { admitAdopt, LIMITS, NO_SEAT, Refusal, SEED_BYTES } from "../../match/index.ts";
import type { SeatedProfile } from "../authority/caller.ts";
import { actingIn } from "../authority/standing.ts";
import { decide } from "../decide/decide.ts";
import type { NewRecord } from "../decide/new-record.ts";
import { decideReset } from "../decide/seating.ts";
import type { Referee } from "../referee.ts";
import type { Snapshot } from "../storage/snapshot.ts";
import { alongChain } from "./chain.ts";
import type { Accepted } from "./loop.ts";
import { runCommand } from "./loop.ts";

// What a profile does to a match, other than play.

/** Binds the seat that a token holds to a profile. The record says that it happened, and not to whom. */
export async function adoptSeat(
  referee: Referee,
  id: string,
  token: string,
  { binding, ids }: SeatedProfile,
): Promise<Accepted> {
  const adoptOne = (match: string): Promise<Accepted> =>
    runCommand(referee, match, async (snapshot) => {
      const { player } = await actingIn(referee, snapshot, { token, roles: ["seat"] });
      const owner = snapshot.vault.seats[player]?.profile?.id;
      if (owner && ids.includes(owner)) return { repeatOf: snapshot.match.last };
      if (owner && (await referee.fateOf(owner)).heir) {
        const detail = "This seat belongs to another profile. If both are yours, merge them.";
        throw new Refusal("not-allowed", detail);
      }
      admitAdopt(snapshot.match, player);
      return { status: "adopt", player, payload: {}, secret: { profile: binding } };
    });
  const accepted = await adoptOne(id);
  // Rematches keep the token, which must end with the profile's key in all of them.
  await alongChain(referee, accepted.snapshot.match, adoptOne);
  return accepted;
}

/** Brings an unfinished match in line with what has become of its profiles. False if it already was. */
export async function followProfiles(referee: Referee, snapshot: Snapshot): Promise<boolean> {
  let changed = false;
  for (let owing = await nextChange(referee, snapshot); owing; ) {
    const { repeat, snapshot: after } = await runCommand(
      referee,
      snapshot.match.id,
      async (current) => (await nextChange(referee, current)) ?? { repeatOf: current.match.last },
    );
    changed ||= !repeat;
    owing = repeat ? null : await nextChange(referee, after);
  }
  return changed;
}

async function nextChange(referee: Referee, current: Snapshot): Promise<NewRecord | null> {
  const { match, vault } = current;
  if (match.result) return null;
  const isChallenge = vault.seats.some(({ challenged }) => challenged);
  for (const [player, { profile, challenged }] of vault.seats.entries()) {
    const id = player === NO_SEAT && !isChallenge ? undefined : (profile?.id ?? challenged);
    if (!id) continue;
    const { heir, deleted, generation } = await referee.fateOf(id);
    // A league calls off a deleted entrant's fixtures itself.
    if (deleted && !match.league && (challenged || player === NO_SEAT))
      return decide(current, player, { action: "resign" });
    // The token has ended already. This says so in the log, with the hash of a token that nobody is given.
    const isOld = heir && profile && player !== NO_SEAT && profile.generation < generation;
    if (isOld && (match.counts.reseat ?? 0) < LIMITS.resetsPerMatch) {
      const secret = { token: referee.entropy(SEED_BYTES), profile: { id, generation } };
      return { ...decideReset(current, player, player), secret };
    }
  }
  return null;
}
