import * as z from "zod";
import * as leagues from "../../leagues/index.ts";
import { gameObject, LEAGUE_LIMITS, LIMITS, makeLeagueLink, SYSTEMS } from "../../match/index.ts";
import {
  createdLeagueSchema,
  entrantNumber,
  invitationsSchema,
  leagueHostSchema,
  leagueInviteSchema,
} from "../../match/league-answers.ts";
import { withoutNulls } from "../http/body.ts";
import { recheck } from "../http/call.ts";
import { route } from "../http/route.ts";
import { newClockSchema } from "./clock.ts";
import {
  changed,
  entrantParams,
  idOf,
  leagueAnswer,
  params,
  read,
  rounds,
  UNREADABLE,
  withLinks,
} from "./league-call.ts";
import { lineSchema, nameSchema, noFields, SECRET_KEY, typeSchema } from "./schemas.ts";

const createLeague = route({
  operationId: "createLeague",
  method: "post",
  path: "/leagues",
  summary: "Create a league",
  description: `With a profile's key, it joins that profile's leagues, and the key runs it as the host token does. ${SECRET_KEY}`,
  rate: "league",
  body: z.strictObject({
    title: lineSchema(LEAGUE_LIMITS.titleLength),
    type: typeSchema,
    options: gameObject
      .optional()
      .describe(`Each fixture's, in at most ${LEAGUE_LIMITS.leagueOptionsBytes} bytes.`),
    clock: newClockSchema.describe(
      "Each fixture's. By default `secondsToJoin` is `secondsPerMove` or a minute, whichever is longer, and `secondsToStart` is `secondsToJoin`.",
    ),
    system: z
      .enum(SYSTEMS)
      .describe("Who meets: everyone, everyone from another team, or those with equal scores."),
    legs: z
      .int()
      .min(1)
      .max(2)
      .optional()
      .describe("2 plays every fixture again with the seats swapped. Not in `swiss`."),
    rounds: rounds.describe(
      "Only in `swiss`, and fewer than the entrants. By default, enough to find a winner.",
    ),
    atOnce: z.boolean().optional().describe("Opens every round at the start. Not in `swiss`."),
    entrants: z
      .array(
        z.preprocess(withoutNulls, z.strictObject({ name: lineSchema(LIMITS.nameLength), team: nameSchema })),
      )
      .max(LEAGUE_LIMITS.entrantsPerLeague)
      .optional()
      .describe("Each gets an invitation."),
    signUp: z.boolean().optional().describe("Adds one link that enters anyone who has it."),
  }),
  answer: createdLeagueSchema,
  async handle(call, { core, originOf }) {
    const { league, host, repeat, ...issued } = await leagues.createLeague(core, call.body, call);
    const [server, { id }] = [originOf(call.c), league];
    const hostLink = makeLeagueLink({ server, id, host });
    const view = { ...leagues.leagueView(league), you: { entrant: null, host: true } };
    return { answer: { league: view, host, hostLink, ...withLinks(server, id, issued) }, repeat };
  },
});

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
    const issued = leagues.invitationsOf(league, inviting, call.token);
    return { answer: withLinks(services.originOf(call.c), idOf(call), issued) };
  },
});

const withdrawEntrant = route({
  operationId: "withdrawEntrant",
  method: "post",
  path: "/leagues/{league}/entrants/{entrant}/withdraw",
  summary: "Withdraw an entrant",
  description: "By the host, or the entrant's own key. Its unfinished fixtures are forfeited.",
  rate: "reset",
  params: entrantParams,
  body: noFields,
  answer: leagueAnswer,
  refusals: [...UNREADABLE, "wrong-phase"],
  async handle(call, { core }) {
    return changed(call, await leagues.withdrawEntrant(core, idOf(call), call, call.params.entrant));
  },
});

const resetEntrant = route({
  operationId: "resetEntrant",
  method: "post",
  path: "/leagues/{league}/entrants/{entrant}/reset",
  summary: "Reissue an entrant's invitation",
  description:
    "Any earlier one ends. Whoever uses the new one takes over the entrant and its unfinished matches.",
  rate: "reset",
  params: entrantParams,
  body: noFields,
  answer: leagueInviteSchema,
  refusals: [...UNREADABLE, "wrong-phase", "limit-reached"],
  async handle(call, { core, originOf }) {
    const id = idOf(call);
    const { invite, repeat } = await leagues.resetEntrant(core, id, call, call.params.entrant);
    return { answer: { invite, link: makeLeagueLink({ server: originOf(call.c), id, invite }) }, repeat };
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
  description: "It is public, overrides the fixture's result, and cancels its match if that still runs.",
  rate: "reset",
  body: z.strictObject({
    match: z.guid().describe("The fixture's match."),
    winner: entrantNumber.nullable().optional().describe("An entrant, or null for a tie."),
    note: lineSchema(LEAGUE_LIMITS.noteLength).describe("Why."),
  }),
  answer: leagueAnswer,
  refusals: [...UNREADABLE, "limit-reached"],
  async handle(call, { core }) {
    const ruling = { ...call.body, match: call.body.match.toLowerCase() };
    return changed(call, await leagues.ruleOnFixture(core, idOf(call), call, ruling));
  },
});

export const LEAGUE_HOSTING_ROUTES = [
  createLeague,
  startLeague,
  listInvitations,
  withdrawEntrant,
  resetEntrant,
  resetHost,
  ruleOnFixture,
];
