import type { Entrant, Fixture, League } from "../match/index.ts";
import type { Binding, Person, UsedKey } from "../referee/index.ts";
import type { NewRecordOf } from "./records.ts";

export interface EntrantState extends Omit<Entrant, "joined"> {
  /** Who plays for it, once someone has joined. */
  holder: { profile: Binding; kind: "human" | "bot" } | null;
  /** Its newest invitation: the hash, and the number of the record that issued it. */
  invitation: { hash: string; issued: number; used: boolean } | null;
  /** Whether it was taken over, and its matches may not know yet. */
  moving: boolean;
}

export interface FixtureState extends Fixture {
  /** Whether its match is known to be over. A ruling or a withdrawal gives it a result before that. */
  ended: boolean;
}

/** What a league's log folds to. It is never changed, only replaced. */
export interface LeagueState {
  id: string;
  last: number;
  /** That entry's, to tell whether the store still holds the same log. */
  nonce: string;
  created: string;
  updated: string;
  terms: Omit<NewRecordOf<"create">["payload"], "entrants">;
  secrets: Pick<NewRecordOf<"create">["secret"], "seed" | "signUp">;
  /** The hash of the host token, and the profile whose key made the league and hosts it too. */
  host: { token: string; profile: Binding | undefined };
  /** The profiles whose entrants were handed to someone else, each in the record `number`. */
  displaced: { profile: string; entrant: number; number: number; date: string }[];
  phase: League["phase"];
  /** How many rounds there are to be, how many are paired, and how many of those have their matches. */
  rounds: number;
  paired: number;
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

/** The entrant that a profile plays for. After a merge it may also have one that withdrew. */
export function entrantOf({ entrants }: LeagueState, { ids }: Person): EntrantState | undefined {
  const held = entrants.filter(({ holder }) => holder && ids.includes(holder.profile.id));
  return held.find(({ withdrawn }) => !withdrawn) ?? held[0];
}

export function isHostedBy({ host }: LeagueState, { ids }: Person): boolean {
  return !!host.profile && ids.includes(host.profile.id);
}
