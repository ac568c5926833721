// A module of its own, so that only a match with an open seed loads the hash function.
import { drawsAt } from "../../../../packages/match/index.ts";
import type { Chance } from "./forecast.ts";

export function chanceOf(seed: string): Chance {
  return (ply) => drawsAt(seed, ply);
}
