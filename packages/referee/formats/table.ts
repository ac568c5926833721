import type { Rules } from "../../games/rules.ts";
import { type ByFormat, entryFor, type MatchRecord } from "../../match/index.ts";
import type { MatchState } from "../decide/match-state.ts";
import type { Truth } from "../secrets/vault.ts";
import type { Format } from "./format.ts";
import { format1 } from "./format-1.ts";
import { format2 } from "./format-2.ts";

const FORMATS: ByFormat<Format> = { 1: format1, 2: format2 };

export function formatOf(match: { format: number }): Format {
  return entryFor(FORMATS, match);
}

/** The oldest record format that can hold a game's matches. */
export function formatFor(rules: Rules): number {
  return Object.values(FORMATS).findIndex((format) => format.holds(rules)) + 1;
}

/** The whole position after a record, where its format keeps one in the vault. */
export function evolveTruth(before: MatchState, record: MatchRecord): Truth | undefined {
  return formatOf(before.match).fold(before, record, {}).truth;
}
