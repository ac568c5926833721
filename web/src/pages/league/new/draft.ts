import type { NewLeague } from "../../../../../packages/client/league.ts";
import type { Chosen } from "../../../../../packages/client/names/index.ts";
import type { SystemName } from "../../../../../packages/match/index.ts";
import { SYSTEMS } from "../../../../../packages/match/systems/index.ts";
import { type ClockTerms, clockOf, DAY } from "../../../new-match/clock.ts";
import { remembered } from "../../../platform/storage.ts";

export interface DraftTerms extends ClockTerms {
  title: string;
  signUp: boolean;
  type: string;
  options: object;
  system: SystemName;
  legs: number;
  atOnce: boolean;
  /** 0 leaves the number of Swiss rounds to the server. */
  rounds: number;
}

/** The form as it was left. */
export interface Draft extends DraftTerms {
  names: string;
  /** What the organiser has said of the names' layout. */
  layout?: Chosen | undefined;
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
  /** By entrant. They aren't sent. */
  addresses?: Record<number, string>;
}

export const unanswered = remembered<Unanswered | null>("league-request", null);

/** A fixture begins unannounced, so even a fast clock leaves this long to take the seat. */
export function secondsToJoin({ secondsPerMove }: DraftTerms): number {
  return Math.max(secondsPerMove, 900);
}

/** Terms left over from another system aren't among them. */
export function termsIn(draft: DraftTerms): Omit<NewLeague, "entrants"> {
  const { title, type, options, system, legs, atOnce, rounds, signUp } = draft;
  const shape = { legs, atOnce, rounds: rounds || undefined };
  return {
    title,
    type,
    options,
    system,
    ...Object.fromEntries(SYSTEMS[system].takes.map((term) => [term, shape[term]])),
    clock: { ...clockOf(draft), secondsToJoin: secondsToJoin(draft) },
    signUp,
  };
}
