import { LIMITS, type Match, Refusal } from "../../match/index.ts";
import type { Referee } from "../referee.ts";

/** Does `change` in each earlier and later match of a chain of rematches. A match that refuses is passed over. */
export async function alongChain(
  { matches }: Referee,
  from: Match,
  change: (id: string) => Promise<unknown>,
): Promise<void> {
  for (const link of ["rematch", "rematchOf"] as const) {
    let id = from[link];
    for (let steps = 0; id && steps < LIMITS.chainReach; steps++) {
      await change(id).catch(unlessRefused);
      id = (await matches.require(id).catch(unlessRefused))?.match[link] ?? null;
    }
  }
}

/** A busy server's refusal doesn't count, as the same request would succeed later. */
function unlessRefused(error: unknown): null {
  if (error instanceof Refusal && error.code !== "rate-limited") return null;
  throw error;
}
