import type { Match, MatchView } from "../../../packages/match/index.ts";
import { client, hasCode, isRefusal } from "../platform/api.ts";
import { resumeClaims } from "../saved/claims.ts";
import { copyOf, dropToken, keepSeats, seatsHeld, secretsOf } from "../saved/matches.ts";

/** How long a poor connection may keep a player from the copy that they already have. */
const PATIENCE_MS = 4_000;

export interface Opened {
  match: Match | MatchView;
  /** A token, from the link or from storage, no longer holds a seat. */
  tokenRefused: boolean;
}

/** Reads a match and stores the seats that a link's tokens hold. Offline, a saved copy will do. */
export async function openMatch(id: string, offered: string[] = []): Promise<Opened> {
  await resumeClaims(id);
  const { tokens } = secretsOf(id);
  const copy = offered.every((token) => Object.values(tokens).includes(token)) ? copyOf(id) : undefined;
  const options = copy && { retryForMs: 0, signal: AbortSignal.timeout(PATIENCE_MS) };
  const read = async (token?: string): Promise<MatchView> =>
    (await client.match(id, token).read(options)) as MatchView;

  let tokenRefused = false;
  const readAs = async (token: string): Promise<MatchView | null> => {
    try {
      const match = await read(token);
      if (match.you) keepSeats(id, [{ player: match.you.player, token }]);
      return match;
    } catch (error) {
      if (!hasCode(error, "token-invalid")) throw error;
      dropToken(id, token);
      tokenRefused = true;
      return null;
    }
  };

  try {
    const candidates = new Set([...seatsHeld(id).flatMap((seat) => tokens[seat] ?? []), ...offered]);
    const matches = await Promise.all([...candidates].map(readAs));
    return { match: matches.find(Boolean) ?? (await read()), tokenRefused };
  } catch (error) {
    if (copy && !isRefusal(error)) return { match: copy, tokenRefused };
    throw error;
  }
}
