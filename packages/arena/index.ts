// Matches between programs with no server, and the ratings that follow.

export { Arena, type Entrant, type Settings } from "./arena.ts";
export { Repeats } from "./repeats.ts";
export { reportPage } from "./report.ts";
export { type Row, type Table, Tally } from "./tally.ts";
export type { Venue } from "./venue.ts";
export { faultsInWords, signed } from "./words.ts";
