// Who meets whom in a league. It is safe in a browser, where the form counts fixtures and the page draws a bracket.

import { knockout } from "./knockout.ts";
import { roundRobin, teams } from "./schedule.ts";
import { swiss } from "./swiss.ts";
import type { System } from "./system.ts";

export { bracketOf, type Meeting } from "./knockout.ts";
export { scheduleOf } from "./schedule.ts";
export { type Lot, newestRound, type Pair, type Season, SHAPING, type System } from "./system.ts";
export { teamsOf } from "./table.ts";

export const SYSTEMS = { "round-robin": roundRobin, teams, swiss, knockout } satisfies Record<string, System>;

export type SystemName = keyof typeof SYSTEMS;

export const SYSTEM_NAMES = Object.keys(SYSTEMS) as [SystemName, ...SystemName[]];
