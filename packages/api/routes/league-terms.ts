import * as z from "zod";
import * as leagues from "../../leagues/index.ts";
import { gameObject, LEAGUE_LIMITS, makeLeagueLink } from "../../match/index.ts";
import { createdLeagueSchema } from "../../match/league-answers.ts";
import { SYSTEM_NAMES } from "../../match/systems/index.ts";
import { withoutNulls } from "../http/body.ts";
import { type Reply, route } from "../http/route.ts";
import { newClockSchema } from "./clock.ts";
import { changed, idOf, leagueAnswer, params, rounds, UNREADABLE, withLinks } from "./league-call.ts";
import { newEntrantSchema } from "./league-entrants.ts";
import { lineSchema, SECRET_KEY, typeSchema } from "./schemas.ts";

const newLeagueSchema = z.strictObject({
  title: lineSchema(LEAGUE_LIMITS.titleLength),
  type: typeSchema,
  options: gameObject
    .optional()
    .describe(`Each fixture's, in at most ${LEAGUE_LIMITS.leagueOptionsBytes} bytes.`),
  clock: newClockSchema.describe(
    "Each fixture's. By default `secondsToJoin` is `secondsPerMove` or a minute, whichever is longer, and `secondsToStart` is `secondsToJoin`.",
  ),
  system: z
    .enum(SYSTEM_NAMES)
    .describe(
      "Who meets: everyone, everyone from another team, those with equal scores, or the winners of the round before.",
    ),
  legs: z
    .int()
    .min(1)
    .max(2)
    .optional()
    .describe("2 plays every fixture again with the seats swapped. Only in `round-robin` and `teams`."),
  rounds: rounds.describe(
    "Only in `swiss`, and fewer than the entrants. By default, enough to find a winner.",
  ),
  atOnce: z
    .boolean()
    .optional()
    .describe("Opens every round at the start. Only in `round-robin` and `teams`."),
  entrants: z
    .array(z.preprocess(withoutNulls, newEntrantSchema))
    .max(LEAGUE_LIMITS.entrantsPerLeague)
    .optional()
    .describe("Each gets an invitation. In `knockout` their order is their seeding."),
  signUp: z.boolean().optional().describe("Adds one link that enters anyone who has it."),
});

const changesSchema = newLeagueSchema.partial().extend({
  rounds: z
    .int()
    .min(0)
    .max(LEAGUE_LIMITS.entrantsPerLeague - 1)
    .optional()
    .describe("Only in `swiss`. 0 goes back to the default."),
});

function created(
  server: string,
  { league, host, repeat, ...issued }: leagues.Created,
): Reply<z.output<typeof createdLeagueSchema>> {
  const { id } = league;
  const view = { ...leagues.leagueView(league), you: { entrant: null, host: true } };
  const hostLink = makeLeagueLink({ server, id, host });
  return { answer: { league: view, host, hostLink, ...withLinks(server, id, issued) }, repeat };
}

const createLeague = route({
  operationId: "createLeague",
  method: "post",
  path: "/leagues",
  summary: "Create a league",
  description: `With a profile's key, it joins that profile's leagues, and the key runs it as the host token does. ${SECRET_KEY}`,
  rate: "league",
  body: newLeagueSchema,
  answer: createdLeagueSchema,
  handle: async (call, { core, originOf }) =>
    created(originOf(call.c), await leagues.createLeague(core, call.body, call)),
});

const amendLeague = route({
  params,
  operationId: "amendLeague",
  method: "patch",
  path: "/leagues/{league}",
  summary: "Change a league's terms",
  description:
    "Before the start, any of them, and afterwards the title. `options` and `clock` are replaced whole. What doesn't suit a new `type` or `system` is dropped, unless it is sent.",
  rate: "reset",
  body: changesSchema.omit({ entrants: true }),
  answer: leagueAnswer,
  refusals: [...UNREADABLE, "wrong-phase", "limit-reached"],
  handle: async (call, { core }) =>
    changed(call, await leagues.amendLeague(core, idOf(call), call, call.body)),
});

const createNextLeague = route({
  params,
  operationId: "createNextLeague",
  method: "post",
  path: "/leagues/{league}/next",
  summary: "Make a finished league's next season",
  description:
    "It has the old terms, but for those sent. Whoever stayed is entered already, in the order of the final table, and `entrants` are newcomers. A league has one next, which any repeat returns.",
  rate: "league",
  body: changesSchema,
  answer: createdLeagueSchema,
  refusals: [...UNREADABLE, "wrong-phase"],
  async handle(call, { core, originOf }) {
    const made = await leagues.createNext(core, idOf(call), call, call.body);
    const { answer, repeat } = created(originOf(call.c), made);
    return { answer: { ...answer, ...changed(call, made).answer }, repeat };
  },
});

export const LEAGUE_TERMS_ROUTES = [createLeague, amendLeague, createNextLeague];
