import type { CallOptions } from "../../../packages/client/transport.ts";
import type { Match, MatchView } from "../../../packages/match/index.ts";
import { allSeats, samePerson } from "../../../packages/match/index.ts";
import { client, hasCode, isRefusal } from "../platform/api.ts";
import {
  boundSeats,
  copyOf,
  dropSecret,
  keepBound,
  keepSeats,
  seatsHeld,
  secretsOf,
} from "../saved/matches.ts";
import { liveKey } from "../saved/profile.ts";
import { isBeingReplaced } from "./outbox.ts";

/** How long a poor connection may keep a player from the copy that they already have. */
const PATIENCE_MS = 4_000;

export interface Opened {
  match: Match | MatchView;
  /** A token, from the link or from storage, no longer holds a seat. */
  tokenRefused: boolean;
  /** A seat waits for this browser's profile to take it. */
  challenged?: boolean;
}

/**
 * The match as a token's holder sees it. A token that holds no seat is forgotten and gives null, or undefined if this
 * browser has only replaced it.
 */
export async function readAs(
  id: string,
  token: string,
  options?: CallOptions,
): Promise<MatchView | null | undefined> {
  const [seat] = Object.entries(secretsOf(id).tokens).find(([, held]) => held === token) ?? [];
  try {
    return (await client.match(id, token).read(options)) as MatchView;
  } catch (error) {
    if (!hasCode(error, "token-invalid")) throw error;
    if (!isBeingReplaced(token)) dropSecret(id, "tokens", token);
    return secretsOf(id).tokens[Number(seat)] ? undefined : null;
  }
}

/** The match as the profile sees it, or null if it has no seat there and is offered none. It notes the seats. */
export async function readByKey(id: string, options?: CallOptions): Promise<MatchView | null> {
  const key = liveKey();
  if (!key) return null;
  const match = (await client
    .match(id, key)
    .read(options)
    .catch((error: unknown) => {
      if (!hasCode(error, "token-invalid")) throw error;
      return null;
    })) as MatchView | null;
  // The server names one seat, and the key of a passed-around device holds all of that device's.
  const you = match?.you?.player;
  const seats = you
    ? allSeats(match).filter((seat) => samePerson(match, seat, you) || boundSeats(id).includes(seat))
    : [];
  if (key === liveKey()) keepBound(id, seats);
  return match;
}

/** Reads a match and stores the seats that a link's tokens hold. Offline, a saved copy will do. */
export async function openMatch(id: string, offered: string[] = []): Promise<Opened> {
  const { tokens } = secretsOf(id);
  const held = seatsHeld(id);
  const fresh = offered.filter((token) => !Object.values(tokens).includes(token));
  const options =
    fresh.length === 0 && copyOf(id) ? { retryForMs: 0, signal: AbortSignal.timeout(PATIENCE_MS) } : {};
  try {
    const matches = await Promise.all(
      [...held.flatMap((seat) => tokens[seat] ?? []), ...fresh].map(async (token) => {
        const match = await readAs(id, token, options);
        const player = match?.you?.player ?? -1;
        // A late answer must not put back a token that another tab has replaced meanwhile.
        if (match && fresh.includes(token) && secretsOf(id).tokens[player] === tokens[player])
          keepSeats(id, [{ player, token }]);
        return match;
      }),
    );
    const seated = matches.find((match) => match?.you?.player);
    const byKey = seated ? null : await readByKey(id, options);
    const match =
      seated ?? byKey ?? matches.find(Boolean) ?? ((await client.match(id).read(options)) as MatchView);
    const tokenRefused = matches.includes(null) || (held.length > 0 && seatsHeld(id).length === 0);
    return { match, tokenRefused, challenged: !!byKey && !byKey.you };
  } catch (error) {
    const copy = options.signal && !isRefusal(error) && copyOf(id);
    if (copy) return { match: copy, tokenRefused: false };
    throw error;
  }
}
