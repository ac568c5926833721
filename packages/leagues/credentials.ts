import { hashText } from "../machine/index.ts";
import type { Lot } from "../match/systems/index.ts";
import type { Fates } from "../referee/index.ts";
import { derive, tokenInForce } from "../referee/index.ts";
import { type EntrantState, type LeagueState, mayJoin } from "./state.ts";

/*
 * Invitations derive from the league's seed and its host token, so a host can list them from any device, and whatever
 * ends that token replaces them.
 */

/** What a league's invitations are as of now. */
export interface Inviting {
  source: string;
  /** Whether the host token that it was made with is still good. In release 0.2 they derived from that alone. */
  isFirst: boolean;
}

export function deriveLeagueHost(idempotencyKey: string): string {
  return `host_${derive(idempotencyKey, "league-host")}`;
}

/** `host` is the hash of the host token, or what stands in for one that has ended. */
export function sourceOf(seed: string, host: string): string {
  return derive(seed, `invitations:${host}`);
}

export async function invitingOf(fates: Fates, { seed, host, counts }: LeagueState): Promise<Inviting> {
  const token = await tokenInForce(fates, host);
  return { source: sourceOf(seed, token), isFirst: token === host.token && !counts["host-reset"] };
}

/** `issued` is the number of the record that issues it. */
export function deriveInvitation(source: string, entrant: number, issued: number): string {
  return `entrant${entrant}_${derive(source, `entrant:${entrant}:${issued}`)}`;
}

export function deriveSignUp(source: string, issued: number): string {
  return `signup_${derive(source, issued === 1 ? "sign-up" : `sign-up:${issued}`)}`;
}

export function lotOf({ seed }: LeagueState): Lot {
  return (label) => Number.parseInt(derive(seed, `lot:${label}`).slice(0, 8), 16) / 2 ** 32;
}

/** The entrant whose newest invitation this is, null for the sign-up link, or else undefined. */
export function entrantInvitedBy(
  { entrants, signUp }: LeagueState,
  { source, isFirst }: Inviting,
  invite: string,
): EntrantState | null | undefined {
  const hash = hashText(invite);
  const entrant = entrants[Number(/^entrant(\d+)_/.exec(invite)?.[1]) - 1];
  if (!entrant?.invitation) {
    if (!signUp) return undefined;
    return hash === hashText(deriveSignUp(source, signUp.issued)) || (isFirst && hash === signUp.hash)
      ? null
      : undefined;
  }
  const { hash: stored, issued, used } = entrant.invitation;
  const isDerived = hash === hashText(deriveInvitation(source, entrant.entrant, issued));
  return isDerived || (hash === stored && (isFirst || used)) ? entrant : undefined;
}

export interface Issued {
  entrants: { entrant: number; name: string; team: string | null; invite: string }[];
  signUp: string | undefined;
}

/** The invitations that can still be used. Those that release 0.2 sent out are shown to the token that made them. */
export function invitationsOf(league: LeagueState, source: string, token: string): Issued {
  const { phase, entrants, signUp } = league;
  const sentOr = (stored: string, make: (from: string) => string): string =>
    make(hashText(make(token)) === stored ? token : source);
  return {
    entrants: entrants.flatMap((one) => {
      const { entrant, name, team, invitation } = one;
      if (!invitation || invitation.used || !mayJoin(league, one)) return [];
      const invite = sentOr(invitation.hash, (from) => deriveInvitation(from, entrant, invitation.issued));
      return { entrant, name, team, invite };
    }),
    signUp:
      signUp && phase === "entering"
        ? sentOr(signUp.hash, (from) => deriveSignUp(from, signUp.issued))
        : undefined,
  };
}
