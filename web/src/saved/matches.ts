import { signal } from "@preact/signals";
import type { SeatLink } from "../../../packages/client/types.ts";
import type { Match, MatchView } from "../../../packages/match/index.ts";
import { NO_SEAT } from "../../../packages/match/index.ts";
import { isDurable, keysStartingWith, load, onOtherTab, save } from "../platform/storage.ts";
import { dropPushSeats } from "./push-seats.ts";

/** What this browser holds for one match. */
export interface Secrets {
  /** By seat. The host's token is at `NO_SEAT`. */
  tokens: Record<number, string>;
  /** By seat, until they are used. */
  invites: Record<number, string>;
  /** The player has dealt with the advice to keep their private link. */
  linkKept?: boolean;
}

const SECRETS = "secrets:";
const COPY = "match:";

const revision = signal(0);
onOtherTab(SECRETS, () => revision.value++);

/** A component or a computed signal that calls this follows later changes, other tabs' too. */
export function secretsOf(id: string): Secrets {
  revision.value;
  return { tokens: {}, invites: {}, ...load<Secrets>(SECRETS + id) };
}

export function changeSecrets(id: string, change: (secrets: Secrets) => void): void {
  const secrets = secretsOf(id);
  change(secrets);
  save(SECRETS + id, secrets);
  revision.value++;
}

export function keepSeats(id: string, seats: SeatLink[]): void {
  changeSecrets(id, ({ tokens, invites }) => {
    for (const { player, token, invite } of seats) {
      if (token) tokens[player] = token;
      if (invite) invites[player] = invite;
    }
  });
}

/** By value, since the seat may have been given a new token meanwhile. */
export function dropToken(id: string, token: string): void {
  const held = Object.entries(secretsOf(id).tokens).find(([, value]) => value === token);
  if (held) changeSecrets(id, ({ tokens }) => delete tokens[Number(held[0])]);
}

export function seatsHeld(id: string): number[] {
  return Object.keys(secretsOf(id).tokens)
    .map(Number)
    .filter((seat) => seat !== NO_SEAT);
}

/** True of a match that this browser made for other people. */
export function isOrganised({ id, seats }: Match): boolean {
  return (
    seatsHeld(id).length === 0 && seats.every((seat) => seat === "invite") && NO_SEAT in secretsOf(id).tokens
  );
}

export function secretsAreDurable(id: string): boolean {
  return isDurable(SECRETS + id);
}

/** Keeps the match itself beside its secrets, to list it at once and to open it offline. */
export function keepCopy(match: Match | MatchView): void {
  if (!load(SECRETS + match.id)) return;
  const before = copyOf(match.id);
  save(COPY + match.id, { ...match, moves: undefined, you: undefined });
  // Only a seat seen to fill has used its invitation: a fresh one may arrive before the record of the reset.
  const filled =
    before && before.last < match.last ? before.vacant.filter((seat) => !match.vacant.includes(seat)) : [];
  const used = filled.filter((seat) => secretsOf(match.id).invites[seat]);
  if (used.length === 0) return;
  changeSecrets(match.id, ({ invites }) => {
    for (const seat of used) delete invites[seat];
  });
}

export function copyOf(id: string): Match | undefined {
  return load<Match>(COPY + id);
}

export function savedMatches(): Match[] {
  revision.value;
  return keysStartingWith(SECRETS).flatMap((key) => copyOf(key.slice(SECRETS.length)) ?? []);
}

export function forgetMatch(id: string): void {
  save(SECRETS + id, undefined);
  save(COPY + id, undefined);
  void dropPushSeats(id);
  revision.value++;
}
