import type { Outcome } from "../../games/rules.ts";
import { allSeats, type Match } from "../../match/index.ts";

/**
 * The places in a match that ends early. Those who stayed are in the order of `standing`, then come the `losers`, and
 * then those who had left, the first of them last. Null where the winner alone says as much.
 */
export function placed(match: Match, losers: number[], standing?: Outcome): Outcome | null {
  const { left = [], seats, phase } = match;
  const hasMore = left.length > 0 || (seats.length > 2 && losers.length > 0 && losers.length < seats.length);
  if (!hasMore || phase === "joining") return null;
  const ranks = allSeats(match).map((seat) => {
    if (left.includes(seat)) return Number.MAX_SAFE_INTEGER - left.indexOf(seat);
    if (losers.includes(seat)) return Number.MAX_SAFE_INTEGER - left.length;
    return standing?.places?.[seat - 1] ?? (standing?.winner === seat ? 1 : 2);
  });
  const places = ranks.map((rank) => 1 + ranks.filter((other) => other < rank).length);
  const first = places.indexOf(1) + 1;
  const wins = places.lastIndexOf(1) + 1 === first && !losers.includes(first);
  return { winner: wins ? first : null, places };
}
