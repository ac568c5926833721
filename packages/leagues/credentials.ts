import { hashText, Refusal } from "../match/index.ts";
import { derive } from "../referee/index.ts";
import type { LeagueState } from "./state.ts";

// Invitations derive from the host token, so that the host can list them though only their hashes are stored.

export function deriveLeagueHost(idempotencyKey: string): string {
  return `host_${derive(idempotencyKey, "league-host")}`;
}

/** `issued` is the number of the record that issues it. */
export function deriveInvitation(host: string, entrant: number, issued: number): string {
  return `entrant${entrant}_${derive(host, `entrant:${entrant}:${issued}`)}`;
}

export function deriveSignUp(host: string): string {
  return `signup_${derive(host, "sign-up")}`;
}

export function requireHost({ secrets }: LeagueState, token: string): void {
  if (hashText(token) === secrets.host) return;
  throw new Refusal(
    "token-invalid",
    "This isn't the league's host token, which follows `#host=` in the host's link.",
  );
}

export interface Issued {
  entrants: { entrant: number; name: string; team: string | null; invite: string }[];
  signUp: string | undefined;
}

/** The invitations that can still be used. */
export function invitationsOf(league: LeagueState, host: string): Issued {
  const { phase, entrants, secrets } = league;
  requireHost(league, host);
  return {
    entrants: entrants.flatMap(({ entrant, name, team, holder, invitation }) =>
      invitation && !invitation.used && (phase === "entering" || (phase === "playing" && holder))
        ? [{ entrant, name, team, invite: deriveInvitation(host, entrant, invitation.issued) }]
        : [],
    ),
    signUp: secrets.signUp && phase === "entering" ? deriveSignUp(host) : undefined,
  };
}
