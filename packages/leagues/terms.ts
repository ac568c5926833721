import { fixtureCount, invalid, LEAGUE_LIMITS, type NewLeague, teamAmong } from "../match/index.ts";
import { type Referee, requireGame, termsOf } from "../referee/index.ts";
import type { NewRecordOf } from "./records.ts";

const LEAST_SECONDS_TO_JOIN = 60;

/** A new league with its defaults filled in. It refuses one that could never start. */
export function leagueTermsOf(referee: Referee, request: NewLeague): NewRecordOf<"create">["payload"] {
  const {
    title,
    type,
    system,
    legs = 1,
    rounds = null,
    atOnce = false,
    entrants: given = [],
    signUp,
  } = request;
  const game = requireGame(referee, type);
  const entrants = given.map(({ name, team }) => ({ name, team: team ? teamAmong(given, team) : null }));
  const [swiss, teams] = [system === "swiss", system === "teams"];
  const teamless = entrants.findIndex(({ team }) => !team);
  const fixtures = fixtureCount(request, entrants);
  const { fixturesPerLeague: most, leagueOptionsBytes } = LEAGUE_LIMITS;
  const flaws: [unknown, string, string][] = [
    [
      game.players.min > 2 || game.players.max < 2,
      "type",
      `A league needs a game for two, and ${game.title} isn't one`,
    ],
    [
      Buffer.byteLength(JSON.stringify(request.options ?? {})) > leagueOptionsBytes,
      "options",
      `Every fixture holds a copy, so use at most ${leagueOptionsBytes} bytes`,
    ],
    [swiss && legs > 1, "legs", "Nobody meets twice in `swiss`. Leave it out"],
    [swiss && atOnce, "atOnce", "A Swiss round is paired from the one before. Leave it out"],
    [!swiss && rounds, "rounds", "Only `swiss` takes it. In the others, everyone meets `legs` times"],
    [!signUp && entrants.length < 2, "entrants", "Name two or more, or set `signUp`"],
    [
      !signUp && rounds && rounds >= entrants.length,
      "rounds",
      `Use fewer rounds than the ${entrants.length} entrants`,
    ],
    [teams && teamless >= 0, `entrants.${teamless}.team`, "In `teams`, every entrant needs one"],
    [teams && !signUp && fixtures === 0, "entrants", "Name entrants from two or more teams"],
    [fixtures > most, "entrants", `They would play ${fixtures} fixtures, and a league has at most ${most}`],
  ];
  for (const [applies, path, message] of flaws) if (applies) throw invalid({ path, message });
  const { options } = termsOf(game, { type, options: request.options, seats: ["invite", "invite"] });
  // With no time to join, one entrant who never answers would hold up every round.
  const { secondsPerMove, secondsToJoin = Math.max(secondsPerMove, LEAST_SECONDS_TO_JOIN) } = request.clock;
  const clock = {
    ...request.clock,
    secondsToJoin,
    secondsToStart: request.clock.secondsToStart ?? secondsToJoin,
  };
  return { title, type: game.rules.type, options, clock, system, legs, rounds, atOnce, entrants };
}
