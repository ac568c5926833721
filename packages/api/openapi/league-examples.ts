import { type Fixture, type League, makeLeagueLink } from "../../match/index.ts";
import { SYSTEMS, teamsOf } from "../../match/systems/index.ts";

const LEAGUE = { server: "https://games.example.org", id: "8a3f5c17-6b2e-4d90-a7c4-1e9b0d2f6358" };
const PREVIOUS = "3c9d1e74-0f58-4b26-8a13-7e5b2d90c6f4";
const MATCH = "d27e9b40-5a1c-4e83-9f65-3c8a7b10e4d2";
const HOST = "host_41c8e0a7d5f39b62c0e7a4d18b5f2693";
const INVITE = "entrant2_6e0b9d3a71c5f4820d8b6a3e97f1c540";
const NAMES = [
  { name: "Ann", team: "Sales" },
  { name: "Bob", team: "Support" },
];
const TERMS = { title: "Sales against Support", type: "nim", system: "teams" } as const;
const RULING = { match: MATCH, winner: 2, note: "Played over the board." };
const INVITATION = { invite: INVITE, link: makeLeagueLink({ ...LEAGUE, invite: INVITE }) };
const INVITATIONS = { entrants: [{ entrant: 2, ...NAMES[1], ...INVITATION }] };
const SUMMARY = { id: LEAGUE.id, ...TERMS, rounds: 1, created: "2026-01-01T12:00:00.000Z" };

function leagueIn(phase: League["phase"], result: Fixture["result"] = null, joined = true): League {
  const entrants = NAMES.map((named, index) => {
    const withdrawn = result?.reason === "withdrawn" && index === 0;
    return { entrant: index + 1, ...named, joined, withdrawn };
  });
  const fixtures = phase === "entering" ? [] : [{ round: 1, match: MATCH, entrants: [1, 2], result }];
  const shape = { firstEdition: false, legs: 1, atOnce: false, rounds: 1 };
  const standings = SYSTEMS[TERMS.system].table({ ...shape, field: joined ? entrants : [], fixtures });
  return {
    ...SUMMARY,
    phase,
    round: fixtures.length,
    options: { heaps: [3, 4, 5], first: 1, misere: false },
    clock: { secondsPerMove: 86_400, secondsToJoin: 86_400 },
    legs: 1,
    atOnce: false,
    signUp: false,
    last: { entering: joined ? 3 : 1, playing: 6, finished: 9 }[phase],
    entrants,
    fixtures,
    standings,
    teams: teamsOf(standings),
  };
}

/** By operation. */
export const LEAGUE_EXAMPLES = {
  createLeague: {
    request: { ...TERMS, clock: { secondsPerMove: 86_400 }, entrants: NAMES },
    answer: {
      league: leagueIn("entering", null, false),
      host: HOST,
      hostLink: makeLeagueLink({ ...LEAGUE, host: HOST }),
      ...INVITATIONS,
    },
  },
  getLeague: { answer: leagueIn("finished", { winner: 1, reason: "rules" }) },
  getRunningFixtures: {
    answer: { fixtures: [{ match: MATCH, absent: [2], turn: [], deadline: "2026-01-02T12:00:00.000Z" }] },
  },
  amendLeague: { request: { title: TERMS.title }, answer: { league: leagueIn("entering") } },
  addEntrant: {
    request: NAMES[1],
    answer: { league: leagueIn("entering", null, false), entrant: 2, ...INVITATION },
  },
  renameEntrant: { request: { name: "Bob" }, answer: { league: leagueIn("playing") } },
  reinstateEntrant: { answer: { league: leagueIn("entering") } },
  cancelLeague: {
    answer: { league: { ...leagueIn("entering"), phase: "finished", cancelled: true } },
  },
  createNextLeague: {
    request: { title: TERMS.title },
    answer: {
      league: { ...leagueIn("entering"), previous: PREVIOUS },
      host: HOST,
      hostLink: makeLeagueLink({ ...LEAGUE, host: HOST }),
      entrants: [],
    },
  },
  getLeagueInvitation: { answer: { entrant: 2 } },
  joinLeague: { request: { invite: INVITE }, answer: { entrant: 2, league: leagueIn("entering") } },
  startLeague: { request: {}, answer: { league: leagueIn("playing") } },
  listLeagueInvitations: { answer: INVITATIONS },
  withdrawEntrant: { answer: { league: leagueIn("finished", { winner: 2, reason: "withdrawn" }) } },
  resetEntrant: { answer: INVITATION },
  resetLeagueHost: { answer: { host: HOST, hostLink: makeLeagueLink({ ...LEAGUE, host: HOST }) } },
  ruleOnFixture: {
    request: RULING,
    answer: { league: leagueIn("finished", { winner: 2, reason: "ruling", note: RULING.note }) },
  },
  listMyLeagues: {
    answer: { leagues: [{ ...SUMMARY, phase: "playing", round: 1, entrant: 2, made: false }], cursor: null },
  },
};
