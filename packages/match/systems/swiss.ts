import type { Standing } from "../league-answers.ts";
import { isRoundDue, type Season, type System } from "./system.ts";
import { byPoints, tally } from "./table.ts";

export const swiss: System = {
  takes: ["rounds"],
  takesLateEntries: true,
  mostAbsences: 2,
  tieBreak: "buchholz",
  size({ rounds: asked }, { length }) {
    // Enough for one entrant to come out on top.
    const rounds = asked ?? Math.ceil(Math.log2(Math.max(2, length)));
    return { rounds, fixtures: rounds * Math.ceil(length / 2), byes: rounds * (length % 2) };
  },
  isDue: isRoundDue,
  // Loaded on demand, to keep the matching out of a page and a Lambda's cold start.
  pair: async (season, lot) => (await import("./swiss/round.ts")).swissRound(season, tableOf(season), lot),
  table: tableOf,
};

/** A bye counts as an opponent with one's own score, as in article 16.4 of FIDE's tie-break regulations of 2023. */
function tableOf({ firstEdition, field, fixtures }: Season): Standing[] {
  return byPoints(tally(field, fixtures, ({ own, theirs }) => theirs ?? (firstEdition ? 0 : own)));
}
