import { signal } from "@preact/signals";
import type { SeatLink } from "../../../packages/client/types.ts";
import type { Match, MatchView } from "../../../packages/match/index.ts";
import { NO_SEAT } from "../../../packages/match/index.ts";
import { isDurable, keysStartingWith, load, onOtherTab, save } from "../platform/storage.ts";
import { liveKey, profile } from "./profile.ts";

/** What this browser holds for one match. */
export interface Secrets {
  /** By seat. The host's token is at `NO_SEAT`. */
  tokens: Record<number, string>;
  /** By seat, until they are used. */
  invites: Record<number, string>;
  /** By profile, the seats that its key is known to hold, and `NO_SEAT` if it hosts. */
  bound?: Record<string, number[]>;
  /** The player has dealt with the advice to keep their private link. */
  linkKept?: boolean;
  /** If the match plays on from the middle of another, the options that the other began with. */
  origin?: object;
  /** The record of the newest message that the player has had on screen. */
  messageSeen?: number;
  /** By subscription, the address given here. The server lists only a part of each. */
  addresses?: Record<string, string>;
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

/** By value, since the seat may have been given a new token or invitation meanwhile. */
export function dropSecret(id: string, kind: "tokens" | "invites", secret: string): void {
  const held = Object.entries(secretsOf(id)[kind]).find(([, value]) => value === secret);
  if (held) changeSecrets(id, (secrets) => delete secrets[kind][Number(held[0])]);
}

/** A rematch has the tokens of the match before it. */
export function matchesOpenedBy(token: string): string[] {
  return savedIds().filter((id) => Object.values(secretsOf(id).tokens).includes(token));
}

/** The seats that this browser's key holds, and `NO_SEAT` if it hosts. */
export function boundSeats(id: string): number[] {
  return (liveKey() && secretsOf(id).bound?.[`${profile.value?.id}`]) || [];
}

export function keepBound(id: string, seats: number[]): void {
  if (liveKey() && `${seats}` !== `${boundSeats(id)}`)
    changeSecrets(id, (secrets) => Object.assign(secrets, { bound: { [`${profile.value?.id}`]: seats } }));
}

/** Notes that what one profile held is now another's, or else nobody's. */
export function rebind(from: string, to?: string): void {
  for (const id of savedIds()) {
    const { [from]: moved, ...bound } = secretsOf(id).bound ?? {};
    if (!moved) continue;
    if (to) bound[to] = [...new Set([...(bound[to] ?? []), ...moved])];
    changeSecrets(id, (secrets) => Object.assign(secrets, { bound }));
  }
}

/** Forgets a seat that has been left, and the match too if nothing else is held there. */
export function dropSeat(id: string, seat: number): void {
  keepBound(
    id,
    boundSeats(id).filter((other) => other !== seat),
  );
  changeSecrets(id, ({ tokens }) => delete tokens[seat]);
  if (Object.keys(credentialsOf(id)).length === 0) forgetMatch(id);
}

/** By seat, what to send: its token, or else the profile's key. A link takes `tokens` alone. */
export function credentialsOf(id: string): Record<number, string | undefined> {
  return { ...Object.fromEntries(boundSeats(id).map((seat) => [seat, liveKey()])), ...secretsOf(id).tokens };
}

export function seatsHeld(id: string): number[] {
  return Object.keys(credentialsOf(id))
    .map(Number)
    .filter((seat) => seat !== NO_SEAT);
}

export function secretsAreDurable(id: string): boolean {
  return isDurable(SECRETS + id);
}

/** Keeps the match itself beside its secrets, to list it at once and to open it offline. */
export function keepCopy(match: Match | MatchView): void {
  if (!load(SECRETS + match.id)) return;
  const before = copyOf(match.id);
  save(COPY + match.id, { ...match, moves: undefined, descriptions: undefined, you: undefined });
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
  return savedIds().flatMap((id) => copyOf(id) ?? []);
}

export function savedIds(): string[] {
  revision.value;
  return keysStartingWith(SECRETS).map((key) => key.slice(SECRETS.length));
}

export function forgetMatch(id: string): void {
  save(SECRETS + id, undefined);
  save(COPY + id, undefined);
  revision.value++;
}
