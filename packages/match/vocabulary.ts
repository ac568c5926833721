import { VIEW_BYTES } from "../games/limits.ts";

export const SEATS = ["me", "invite", "open", "computer:easy", "computer:medium", "computer:expert"] as const;
export type Seat = (typeof SEATS)[number];

export const KINDS = ["human", "bot", "computer"] as const;
export type Kind = (typeof KINDS)[number];

export const PHASES = ["joining", "preparing", "playing", "finished"] as const;
export const REASONS = ["rules", "resign", "timeout", "cancelled", "limit", "agreed"] as const;

export const WEEKDAYS: readonly string[] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

/** The `player` of the referee's own records, and of whoever holds the host token. */
export const NO_SEAT = 0;

/** Each match records the edition of the referee's rules that it began under, and keeps it. With none it is the first. */
export const EDITION = 3;

export const LIMITS = {
  bodyBytes: 64 * 1024,
  bodyDepth: 32,
  setupBytes: 2 * 1024,
  viewBytes: VIEW_BYTES,
  movesPerBatch: 100,
  datesOff: 60,
  linesPerPlan: 30,
  movesPerLine: 30,
  openChallengesPerProfile: 500,
  openChallengesPerAddress: 100,
  openChallengesPerSender: 10,
  challengeSeconds: 14 * 24 * 60 * 60,
  mergesPerProfile: 20,
  /** The keys that signing in has added. The oldest gives way. */
  signInsPerProfile: 50,
  renamesPerProfile: 500,
  resetsPerProfile: 500,
  nameLength: 40,
  messageLength: 500,
  // Each kind of record has its own share of the log's 999,999 numbers, so that talk can't crowd out play.
  movesPerMatch: 800_000,
  hintsPerMatch: 150_000,
  messagesPerMatch: 2_000,
  undoRequestsPerMatch: 400,
  resetsPerMatch: 200,
  adoptionsPerMatch: 200,
  reopeningsPerMatch: 200,
  tieRecordsPerMatch: 1_000,
  /** Outages may add as many again. */
  extensionsPerMatch: 1_000,
  /** How far a reset reaches along a chain of rematches, each way, and how many offers may lapse in a row. */
  chainReach: 50,
} as const;

/** How a subscription's URL is written to. */
export const URL_FORMATS = ["webhook", "slack", "teams", "discord", "ntfy"] as const;
