import type { CallOptions } from "../../../packages/client/transport.ts";
import type { Match, MatchView } from "../../../packages/match/index.ts";
import { client, hasCode, isRefusal } from "../platform/api.ts";
import { copyOf, dropSecret, keepSeats, seatsHeld, secretsOf } from "../saved/matches.ts";
import { isBeingReplaced } from "./outbox.ts";

/** How long a poor connection may keep a player from the copy that they already have. */
const PATIENCE_MS = 4_000;

export interface Opened {
  match: Match | MatchView;
  /** A token, from the link or from storage, no longer holds a seat. */
  tokenRefused: boolean;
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

/** Reads a match and stores the seats that a link's tokens hold. Offline, a saved copy will do. */
export async function openMatch(id: string, offered: string[] = []): Promise<Opened> {
  const { tokens } = secretsOf(id);
  const fresh = offered.filter((token) => !Object.values(tokens).includes(token));
  const options =
    fresh.length === 0 && copyOf(id) ? { retryForMs: 0, signal: AbortSignal.timeout(PATIENCE_MS) } : {};
  try {
    const matches = await Promise.all(
      [...seatsHeld(id).flatMap((seat) => tokens[seat] ?? []), ...fresh].map(async (token) => {
        const match = await readAs(id, token, options);
        const player = match?.you?.player ?? -1;
        // A late answer must not put back a token that another tab has replaced meanwhile.
        if (match && fresh.includes(token) && secretsOf(id).tokens[player] === tokens[player])
          keepSeats(id, [{ player, token }]);
        return match;
      }),
    );
    const match = matches.find(Boolean) ?? ((await client.match(id).read(options)) as MatchView);
    return { match, tokenRefused: matches.includes(null) };
  } catch (error) {
    const copy = options.signal && !isRefusal(error) && copyOf(id);
    if (copy) return { match: copy, tokenRefused: false };
    throw error;
  }
}
