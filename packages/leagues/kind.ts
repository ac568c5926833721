import { RecordDamaged } from "../log/errors.ts";
import type { Kind, Logs } from "../machine/index.ts";
import { Refusal } from "../match/index.ts";
import type { Profiles } from "../profiles/index.ts";
import type { Referee } from "../referee/index.ts";
import { evolve } from "./evolve.ts";
import { LEAGUE_TYPE, recordIn } from "./records.ts";
import type { LeagueState } from "./state.ts";

const BYTES_PER_ITEM = 400;

/** What a process needs to run leagues, whose fixtures are matches. */
export interface Leagues extends Referee, Profiles {
  leagues: Logs<LeagueState>;
}

export const leagueKind: Kind<LeagueState> = {
  owns: ({ record }) => record.type === LEAGUE_TYPE,
  evolve(before, entry) {
    const record = recordIn(entry);
    try {
      return evolve(before, record);
    } catch {
      throw new RecordDamaged(record.id, record.number, "it doesn't fit its league");
    }
  },
  headOf: ({ id, last, updated }) => ({ id, type: LEAGUE_TYPE, last, updated }),
  sizeOf: ({ terms, entrants, fixtures, keys, notices }) =>
    JSON.stringify(terms).length +
    (2 + entrants.length + fixtures.length + keys.length + notices.length) * BYTES_PER_ITEM,
  missing: noSuchLeague,
};

export function noSuchLeague(): Refusal {
  return new Refusal(
    "not-found",
    "There is no league with this id here. Check the link and the server's address.",
  );
}
