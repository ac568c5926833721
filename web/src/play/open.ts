import type { CallOptions } from "../../../packages/client/transport.ts";
import type { Match, MatchView } from "../../../packages/match/index.ts";
import { allSeats, isCreators, NO_SEAT, samePerson } from "../../../packages/match/index.ts";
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
import { isBeingReplaced } from "./delivery.ts";
import { isHandedOver } from "./people.ts";

/** How long a poor connection may keep a player from the copy that they already have. */
export const PATIENCE_MS = 4_000;

export interface Opened {
  match: Match | MatchView;
  /** A token, from the link or from storage, no longer holds a seat. */
  tokenRefused: boolean;
  /** The match as this browser last saw it, and the seats that it held then. */
  before?: { match: Match; seats: number[] };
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
    if (!isBeingReplaced(token)) dropSecret(id, token);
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
  const isStillBound = (seat: number): boolean =>
    !!match && boundSeats(id).includes(seat) && !isHandedOver(match, seat);
  const seats = you
    ? allSeats(match).filter(
        (seat) => !match.vacant.includes(seat) && (samePerson(match, seat, you) || isStillBound(seat)),
      )
    : [];
  const hosts = !!match && (await isHostedByKey(match, options));
  if (key === liveKey()) keepBound(id, hosts ? [...seats, NO_SEAT] : seats);
  return match;
}

/** The server says so only of a key with no seat. One that has the creator's seat made the match, unless it adopted that. */
async function isHostedByKey(match: MatchView, options?: CallOptions): Promise<boolean> {
  const { id, you, rematchOf, counts, seats } = match;
  if (!you) return false;
  if (you.player === NO_SEAT || boundSeats(id).includes(NO_SEAT)) return true;
  if (rematchOf || !isCreators(match, you.player)) return false;
  if (!counts.adopt) return true;
  // Seats are adopted early, so a long log isn't read to its end.
  const { events } = await client.match(id).events(options);
  const adoptions = events.filter(({ status }) => status === "adopt");
  return adoptions.length === counts.adopt && adoptions.every(({ player }) => seats[player - 1] !== "me");
}

/** Reads a match and stores the seats that a link's tokens hold. Offline, a saved copy will do. */
export async function openMatch(id: string, offered: string[] = []): Promise<Opened> {
  const { tokens } = secretsOf(id);
  const held = seatsHeld(id);
  const last = copyOf(id);
  const fresh = offered.filter((token) => !Object.values(tokens).includes(token));
  const options =
    fresh.length === 0 && last ? { retryForMs: 0, signal: AbortSignal.timeout(PATIENCE_MS) } : {};
  try {
    const matches = await Promise.all(
      // The host's too: a new key ends it, and the log doesn't say so.
      [...[...held, NO_SEAT].flatMap((seat) => tokens[seat] ?? []), ...fresh].map(async (token) => {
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
    const before = { match: last ?? match, seats: held };
    return { match, tokenRefused, before, challenged: !!byKey && !byKey.you };
  } catch (error) {
    const copy = options.signal && !isRefusal(error) && copyOf(id);
    if (copy) return { match: copy, tokenRefused: false };
    throw error;
  }
}
