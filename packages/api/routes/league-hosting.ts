import * as z from "zod";
import * as leagues from "../../leagues/index.ts";
import { LEAGUE_LIMITS, makeLeagueLink } from "../../match/index.ts";
import { entrantNumber, invitationsSchema, leagueHostSchema } from "../../match/league-answers.ts";
import { recheck } from "../http/call.ts";
import { route } from "../http/route.ts";
import { changed, idOf, leagueAnswer, params, read, rounds, UNREADABLE, withLinks } from "./league-call.ts";
import { lineSchema, noFields, SECRET_KEY } from "./schemas.ts";

const startLeague = route({
  params,
  operationId: "startLeague",
  method: "post",
  path: "/leagues/{league}/start",
  summary: "Start a league",
  description: "Whoever hasn't joined is left out. From here on, each round opens by itself.",
  rate: "join",
  body: z.strictObject({ rounds: rounds.describe("In `swiss`, replaces the number given at creation.") }),
  answer: leagueAnswer,
  refusals: [...UNREADABLE, "wrong-phase"],
  async handle(call, { core, limiter, addressOf }) {
    const spend = (fixtures: number): void => limiter.spendFixtures(addressOf(call.c), fixtures);
    return changed(call, await leagues.startLeague(core, idOf(call), call, call.body.rounds, spend));
  },
});

const listInvitations = route({
  params,
  operationId: "listLeagueInvitations",
  method: "get",
  path: "/leagues/{league}/invitations",
  summary: "List the invitations that can still be used",
  answer: invitationsSchema,
  refusals: [...UNREADABLE],
  async handle(call, services) {
    const league = await read(call, services);
    // In this order, so that a token which is still good can't be shown its successor's.
    const inviting = await leagues.invitingOf(services.core, league);
    await leagues.requireRole(services.core, league, await recheck(call, services));
    const issued = leagues.invitationsOf(league, inviting.source, call.token);
    return { answer: withLinks(services.originOf(call.c), idOf(call), issued) };
  },
});

const resetHost = route({
  operationId: "resetLeagueHost",
  method: "post",
  path: "/leagues/{league}/host/reset",
  summary: "Replace the host's link",
  description: `The old host token ends, and the invitations that haven't been used are replaced. ${SECRET_KEY}`,
  rate: "reset",
  params,
  body: noFields,
  answer: leagueHostSchema,
  refusals: [...UNREADABLE, "limit-reached"],
  async handle(call, { core, originOf }) {
    const id = idOf(call);
    const { host, repeat } = await leagues.resetLeagueHost(core, id, call);
    return { answer: { host, hostLink: makeLeagueLink({ server: originOf(call.c), id, host }) }, repeat };
  },
});

const ruleOnFixture = route({
  params,
  operationId: "ruleOnFixture",
  method: "post",
  path: "/leagues/{league}/rulings",
  summary: "Decide a fixture",
  description:
    "It is public, overrides the fixture's result, and cancels its match if that still runs. In `knockout` it calls off the matches that it no longer leads to, and is refused if one has a move.",
  rate: "reset",
  body: z
    .strictObject({
      match: z.guid().optional().describe("The fixture's match."),
      round: z.int().min(1).optional().describe("With `entrants`, in place of `match`."),
      entrants: z.array(entrantNumber).min(1).max(2).optional().describe("In either order."),
      winner: entrantNumber.nullable().optional().describe("An entrant, or null for a tie."),
      bothLose: z.boolean().optional().describe("Gives neither a point."),
      note: lineSchema(LEAGUE_LIMITS.noteLength).describe("Why."),
    })
    .refine(({ match, round, entrants }) => (match ? !round && !entrants : round && entrants), {
      path: ["match"],
      error: "Send either `match`, or `round` and `entrants`",
    })
    .refine(({ winner, bothLose }) => !(winner && bothLose), {
      path: ["bothLose"],
      error: "If both lose, there is no `winner`",
    }),
  answer: leagueAnswer,
  refusals: [...UNREADABLE, "wrong-phase", "limit-reached"],
  async handle(call, { core }) {
    const ruling = { ...call.body, match: call.body.match?.toLowerCase() };
    return changed(call, await leagues.ruleOnFixture(core, idOf(call), call, ruling));
  },
});

const cancelLeague = route({
  params,
  operationId: "cancelLeague",
  method: "post",
  path: "/leagues/{league}/cancel",
  summary: "End a league early",
  description: "Its unfinished matches are cancelled and count for nobody. It can't be undone.",
  rate: "reset",
  body: noFields,
  answer: leagueAnswer,
  refusals: [...UNREADABLE, "wrong-phase"],
  handle: async (call, { core }) => changed(call, await leagues.cancelLeague(core, idOf(call), call)),
});

export const LEAGUE_HOSTING_ROUTES = [startLeague, listInvitations, resetHost, ruleOnFixture, cancelLeague];
