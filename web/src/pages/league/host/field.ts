import type { League } from "../../../../../packages/match/index.ts";
import { SYSTEMS } from "../../../../../packages/match/systems/index.ts";

/** Whether someone who has no part in the rounds can still be given one. */
export function isFieldOpen({ phase, system }: League): boolean {
  return phase === "entering" || (phase === "playing" && !!SYSTEMS[system].takesLateEntries);
}
