import { finishSearch } from "../../../games/helpers/search.ts";
import { hashText } from "../../../machine/index.ts";
import { SYSTEMS } from "../index.ts";

/** Numbered with gaps, as after people were left out. */
export const fieldOf = (teams) =>
  teams.map((team, index) => ({ entrant: 2 * index + 1, name: "", team, withdrawn: false }));

export const meeting = (pair) => pair.toSorted((a, b) => a - b).join();

/** How many more times an entrant has had seat 1 than seat 2. */
export const lead = (pairs, entrant) =>
  pairs.filter(([first, second]) => second && first === entrant).length -
  pairs.filter(([, second]) => second === entrant).length;

/** A league with no server, in which results are simply given. */
export function seasonOf(name, teams, terms = {}, seed = 0) {
  const [system, field] = [SYSTEMS[name], fieldOf(teams)];
  const season = {
    firstEdition: false,
    legs: 1,
    atOnce: false,
    ...terms,
    rounds: system.size(terms, field).rounds,
    field,
    fixtures: [],
  };
  const lot = (label) => Number.parseInt(hashText(`${seed} ${label}`).slice(0, 8), 16) / 2 ** 32;
  /** Adds what is due, and gives it. */
  async function pair() {
    const pairings = system.isDue(season) ? finishSearch(await system.pair(season, lot)) : [];
    const fixtures = pairings.map((one) => ({
      ...one,
      result: one.entrants.length === 1 ? { winner: one.entrants[0], reason: "bye" } : null,
    }));
    season.fixtures.push(...fixtures);
    return fixtures;
  }
  /** `winnerOf` gives an entrant, or null for a tie. */
  async function playRound(winnerOf) {
    const fixtures = await pair();
    for (const one of fixtures) one.result ??= { winner: winnerOf(one.entrants), reason: "rules" };
    return fixtures;
  }
  async function playOut(winnerOf = (_pair) => null) {
    const rounds = [];
    for (let round = await playRound(winnerOf); round.length > 0; round = await playRound(winnerOf))
      rounds.push(round.map(({ entrants }) => entrants));
    return rounds;
  }
  return { season, system, pair, playRound, playOut, table: () => system.table(season) };
}
