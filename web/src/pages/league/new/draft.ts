import type { NewLeague } from "../../../../../packages/client/league.ts";
import type { System } from "../../../../../packages/match/index.ts";
import { type ClockTerms, DAY } from "../../../new-match/clock.ts";
import { remembered } from "../../../platform/storage.ts";

/** The form as it was left. */
export interface Draft extends ClockTerms {
  title: string;
  names: string;
  signUp: boolean;
  type: string;
  options: object;
  system: System;
  legs: number;
  atOnce: boolean;
  /** 0 leaves the number of Swiss rounds to the server. */
  rounds: number;
}

export const EMPTY: Draft = {
  title: "",
  names: "",
  signUp: false,
  type: "",
  options: {},
  system: "round-robin",
  legs: 1,
  atOnce: false,
  rounds: 0,
  secondsPerMove: 3 * DAY,
  secondsInReserve: 0,
};

export const draft = remembered("league-draft", EMPTY);

/** A request whose answer hasn't come. Sent again as it is, it gets the same league and the same host token. */
export interface Unanswered {
  key: string;
  body: NewLeague;
  profileKey: string | undefined;
}

export const unanswered = remembered<Unanswered | null>("league-request", null);

/** A fixture begins unannounced, so even a fast clock leaves this long to take the seat. */
export function secondsToJoin({ secondsPerMove }: Draft): number {
  return Math.max(secondsPerMove, 900);
}
