import type { Standing } from "../../league-answers.ts";
import type { Lot, Season } from "../system.ts";

/** What the pairing needs to know of an entrant. */
export interface Contender {
  entrant: number;
  team: string | null;
  points: number;
  /** Its opponents, and 0 for a bye. */
  met: number[];
  /** How many more times it has had seat 1 than seat 2. */
  lead: number;
  /** 1 or -1 for its latest seat, and for one that it has had twice running. */
  latest: number;
  twice: number;
}

/** Those still in, from the top. Each is best paired with a neighbour. */
export function contenders(season: Season, table: Standing[], lot: Lot): Contender[] {
  const { firstEdition, field, fixtures } = season;
  const all = new Map<number, Contender>();
  for (const { entrant, team, points } of table)
    all.set(entrant, {
      entrant,
      team: firstEdition ? null : team,
      points,
      met: [],
      lead: 0,
      latest: 0,
      twice: 0,
    });
  for (const { entrant, withdrawn } of field) if (withdrawn) all.delete(entrant);
  for (const { entrants } of fixtures) {
    for (const [seat, entrant] of entrants.entries()) {
      const [one, other = 0] = [all.get(entrant), entrants[1 - seat]];
      one?.met.push(other);
      if (!one || !other) continue;
      const side = seat === 0 ? 1 : -1;
      one.twice = !firstEdition && one.latest === side ? side : 0;
      one.latest = side;
      one.lead += side;
    }
  }
  return firstEdition ? [...all.values()] : shuffled([...all.values()], lot);
}

/** Equal scores go by lot, with each team spread evenly among them. */
function shuffled(field: Contender[], lot: Lot): Contender[] {
  const drawn = field
    .map((one) => ({ one, order: lot(`order ${one.entrant}`) }))
    .sort((a, b) => a.order - b.order)
    .map(({ one }) => one);
  return drawn
    .map((one) => {
      const mates = one.team
        ? drawn.filter(({ team, points }) => team === one.team && points === one.points)
        : [one];
      return { one, at: (mates.indexOf(one) + lot(`spread ${one.entrant}`)) / mates.length };
    })
    .sort((a, b) => b.one.points - a.one.points || a.at - b.at)
    .map(({ one }) => one);
}
