import type { Match } from "../../../packages/match/index.ts";
import { useRepeated } from "../ui/repeat.ts";
import { byUrgency, REFRESH_MS, refreshMatches, remarks } from "./listing.ts";
import { savedMatches } from "./matches.ts";
import { unsent } from "./unsent.ts";

/** The saved matches that pass a test: at once from their copies, and then kept current from the server. */
export function useSavedMatches(wanted: (match: Match) => boolean): Match[] {
  const list = (): Match[] => byUrgency(savedMatches().filter(wanted));
  useRepeated(REFRESH_MS, (closed) => refreshMatches(list(), closed));
  // A copy changes with each look at the server and each answer from it.
  remarks.value;
  unsent.value;
  return list();
}
