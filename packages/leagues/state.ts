import type { Entrant, Fixture, League } from "../match/index.ts";
import type { Season, System } from "../match/systems/index.ts";
import { SYSTEMS } from "../match/systems/index.ts";
import type { Binding, Person, UsedKey } from "../referee/index.ts";
import type { Terms } from "./records.ts";

export interface EntrantState extends Omit<Entrant, "joined"> {
  /** Who plays for it, once someone has joined. */
  holder: { profile: Binding; kind: "human" | "bot" } | null;
  /** Its newest invitation: the hash, and the number of the record that issued it. */
  invitation: { hash: string; issued: number; used: boolean } | null;
  /** Whether it was taken over, and its matches may not know yet. */
  moving: boolean;
  /** Whether it came from the season before without being asked. */
  carried?: boolean;
  /** Whether its holder only said so, by the sign-up link. */
  claimed?: true | undefined;
  /** The first fixture whose absence is held against it. */
  answersFrom?: number;
  /** What its withdrawal took away. */
  former?: Pick<EntrantState, "holder" | "invitation"> | undefined;
}

export interface FixtureState extends Fixture {
  /** Whether its match is known to be over. A ruling or a withdrawal gives it a result before that. */
  ended: boolean;
  /** Set once a ruling has undone what led to it. It is then neither shown nor counted. */
  voided?: true;
}

/** Something that the record `number` did to an entrant, of which its profile is told. */
export interface LeagueNotice {
  type: "displaced" | "withdrawn" | "entered";
  profile: string;
  entrant: number;
  number: number;
  date: string;
}

/** What a league's log folds to. It is never changed, only replaced. */
export interface LeagueState {
  id: string;
  last: number;
  /** That entry's, to tell whether the store still holds the same log. */
  nonce: string;
  created: string;
  updated: string;
  edition: number;
  terms: Terms;
  seed: string;
  /** The sign-up link: the hash that it was made with, if any, and the number of the record that issued it. */
  signUp: { hash: string; issued: number } | undefined;
  previous: string | undefined;
  next: string | undefined;
  /** The hash of the host token, and the profile whose key made the league and hosts it too. */
  host: { token: string; profile: Binding | undefined };
  notices: LeagueNotice[];
  phase: League["phase"];
  cancelled: boolean;
  /** How many rounds there are to be. */
  rounds: number;
  /** How many of the fixtures have their matches. */
  opened: number;
  entrants: EntrantState[];
  fixtures: FixtureState[];
  keys: (UsedKey & { entrant?: number })[];
  counts: Record<string, number>;
}

/** Those in the table: whoever has joined, less those who withdrew before the start. */
export function participants({ entrants }: LeagueState): EntrantState[] {
  return entrants.filter(({ holder }) => holder);
}

export function systemOf({ terms }: Pick<LeagueState, "terms">): System {
  return SYSTEMS[terms.system];
}

/** A league as its system sees it. */
export function seasonOf(league: LeagueState, fixtures = league.fixtures): Season {
  const { edition, terms, rounds } = league;
  return {
    firstEdition: edition === 1,
    legs: terms.legs,
    atOnce: terms.atOnce,
    rounds,
    field: participants(league),
    fixtures: fixtures.filter(({ voided }) => !voided),
  };
}

/** Whether an entrant's invitation can be used now. */
export function mayJoin({ phase }: LeagueState, { holder, late }: EntrantState): boolean {
  return phase === "entering" || (phase === "playing" && (!!holder || !!late));
}

/** The entrant that a profile plays for. After a merge it may also have one that withdrew. */
export function entrantOf({ entrants }: LeagueState, { ids }: Person): EntrantState | undefined {
  const held = entrants.filter(({ holder }) => holder && ids.includes(holder.profile.id));
  return held.find(({ withdrawn }) => !withdrawn) ?? held[0];
}

export function isHostedBy({ host }: LeagueState, { ids }: Person): boolean {
  return !!host.profile && ids.includes(host.profile.id);
}
