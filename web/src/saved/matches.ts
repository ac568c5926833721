import { signal } from "@preact/signals";
import type { NewMatch, SeatLink } from "../../../packages/client/types.ts";
import type { Match, MatchView } from "../../../packages/match/index.ts";
import { NO_SEAT } from "../../../packages/match/index.ts";
import { isDurable, keysStartingWith, load, onOtherTab, save } from "../platform/storage.ts";
import { forgetDrafts } from "./boards.ts";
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
  /** How many messages the match had when the player had seen them all. */
  messagesRead?: number;
  /** The seats as they were asked for, if they challenge a profile. The match doesn't say whose. */
  challenge?: NewMatch["seats"];
  /** By subscription, the address given here. The server lists only a part of each. */
  addresses?: Record<string, string | undefined>;
}

/**
 * A tab may write over what another wrote a moment ago. So tokens and invitations have a key to themselves, which is
 * written only when the server has given one. Whatever else is noted can be learnt again.
 */
const SECRETS = "secrets:";
const NOTES = "notes:";
const COPY = "match:";

type Granted = Pick<Secrets, "tokens" | "invites">;
type Notes = Omit<Secrets, keyof Granted> & { dropped?: string[] };

const revision = signal(0);
for (const start of [SECRETS, NOTES]) onOtherTab(start, () => revision.value++);

/** Rises when a copy changes, which is at every move. So `copyOf` doesn't follow it. */
export const copyRevision = signal(0);
onOtherTab(COPY, () => copyRevision.value++);

/** A component or a computed signal that calls this follows later changes, other tabs' too. */
export function secretsOf(id: string): Secrets {
  revision.value;
  const {
    tokens,
    invites,
    dropped = [],
    ...notes
  } = { ...load<Granted>(SECRETS + id), ...load<Notes>(NOTES + id) };
  const live = (held: Record<number, string> = {}): Record<number, string> =>
    Object.fromEntries(Object.entries(held).filter(([, secret]) => !dropped.includes(secret)));
  return { ...notes, tokens: live(tokens), invites: live(invites) };
}

export function keepNotes(id: string, changes: Notes): void {
  save(NOTES + id, { ...load<Notes>(NOTES + id), ...changes });
  revision.value++;
}

export function keepSeats(id: string, seats: SeatLink[]): void {
  const { tokens, invites } = secretsOf(id);
  for (const { player, token, invite } of seats) {
    if (token) tokens[player] = token;
    if (invite) invites[player] = invite;
  }
  const stored = load<Granted>(SECRETS + id);
  if (!stored || seats.some(({ token, invite }) => token || invite))
    save(SECRETS + id, { ...stored, tokens, invites });
  const given = seats.flatMap(({ token, invite }) => [token, invite]);
  const { dropped = [] } = load<Notes>(NOTES + id) ?? {};
  if (dropped.some((secret) => given.includes(secret)))
    keepNotes(id, { dropped: dropped.filter((secret) => !given.includes(secret)) });
  revision.value++;
}

/** By value, since the seat may have been given a new token or invitation meanwhile. */
export function dropSecret(id: string, secret: string | undefined): void {
  const { tokens, invites } = secretsOf(id);
  if (secret && [...Object.values(tokens), ...Object.values(invites)].includes(secret))
    keepNotes(id, { dropped: [...(load<Notes>(NOTES + id)?.dropped ?? []), secret] });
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
    keepNotes(id, { bound: { [`${profile.value?.id}`]: seats } });
}

/** Notes that what one profile held is now another's, or else nobody's. */
export function rebind(from: string, to?: string): void {
  for (const id of savedIds()) {
    const { [from]: moved, ...bound } = secretsOf(id).bound ?? {};
    if (!moved) continue;
    if (to) bound[to] = [...new Set([...(bound[to] ?? []), ...moved])];
    keepNotes(id, { bound });
  }
}

/** Forgets a seat that has been left, and the match too if nothing else is held there. */
export function dropSeat(id: string, seat: number): void {
  keepBound(
    id,
    boundSeats(id).filter((other) => other !== seat),
  );
  dropSecret(id, secretsOf(id).tokens[seat]);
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
  return isDurable(SECRETS + id) && isDurable(NOTES + id);
}

/** Keeps the match itself beside its secrets, to list it at once and to open it offline. */
export function keepCopy(match: Match | MatchView): void {
  if (!load(SECRETS + match.id) && !load(NOTES + match.id)) return;
  const before = copyOf(match.id);
  save(COPY + match.id, { ...match, moves: undefined, descriptions: undefined, you: undefined });
  if (before?.last !== match.last || before.updated !== match.updated)
    copyRevision.value = copyRevision.peek() + 1;
  // Only a seat seen to fill has used its invitation: a fresh one may arrive before the record of the reset.
  const filled =
    before && before.last < match.last ? before.vacant.filter((seat) => !match.vacant.includes(seat)) : [];
  for (const seat of filled) dropSecret(match.id, secretsOf(match.id).invites[seat]);
}

export function copyOf(id: string): Match | undefined {
  return load<Match>(COPY + id);
}

export function savedMatches(except?: ReadonlySet<string>): Match[] {
  return savedIds().flatMap((id) => (except?.has(id) ? [] : (copyOf(id) ?? [])));
}

export function savedIds(): string[] {
  revision.value;
  return [
    ...new Set(
      [SECRETS, NOTES].flatMap((start) => keysStartingWith(start).map((key) => key.slice(start.length))),
    ),
  ];
}

export function forgetMatch(id: string): void {
  forgetDrafts(id);
  for (const start of [SECRETS, NOTES, COPY]) save(start + id, undefined);
  revision.value++;
}
