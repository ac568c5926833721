import * as z from "zod";
import * as leagues from "../../leagues/index.ts";
import {
  clockSchema,
  gameObject,
  type Invitations,
  LEAGUE_LIMITS,
  LEAGUE_TABLES,
  type League,
  LIMITS,
  MATCH_ID,
  makeLeagueLink,
  parseLeagueLink,
  SEPARATORS,
  SYSTEMS,
} from "../../match/index.ts";
import {
  createdLeagueSchema,
  entrantNumber,
  invitationsSchema,
  leagueInviteSchema,
  leagueListSchema,
  leagueSchema,
} from "../../match/league-answers.ts";
import { withoutNulls } from "../http/body.ts";
import { download, noContent } from "../http/respond.ts";
import { type Call, countAnswer, holding, route } from "../http/route.ts";
import type { Services } from "../http/services.ts";
import { sharedJson } from "../http/shared-json.ts";
import { callerOf } from "./profiles.ts";
import { lineSchema, nameSchema, noFields, SECRET_KEY, typeSchema, waitSchema } from "./schemas.ts";

export const params = z.object({ league: z.string().describe("The league's id.") });
const entrantParams = params.extend({ entrant: z.coerce.number().int().min(1) });
const rounds = z
  .int()
  .min(1)
  .max(LEAGUE_LIMITS.entrantsPerLeague - 1)
  .optional();
const leagueAnswer = z.object({ league: leagueSchema });

const UNREADABLE = ["not-found", "record-damaged", "format-unsupported", "rate-limited"] as const;
const byHost = { token: "required", tokenName: "league's host token", params } as const;

type Reader = Pick<Call, "token" | "profile">;
type LeagueCall = Call<unknown, unknown, z.output<typeof params>>;

export function idOf({ params }: LeagueCall): string {
  if (MATCH_ID.test(params.league)) return params.league.toLowerCase();
  throw leagues.noSuchLeague();
}

/** A league that this process hasn't seen may be thousands of records long. */
function read(call: LeagueCall, { core, limiter, addressOf }: Services): Promise<leagues.LeagueState> {
  const load = (): Promise<leagues.LeagueState> => core.leagues.require(idOf(call));
  return core.leagues.remembered(idOf(call)) ? load() : limiter.longRead(addressOf(call.c), load);
}

/** Any token that isn't a key has been checked by now to be the host's. */
function youIn({ token, profile }: Reader, league: leagues.LeagueState): Pick<League, "you"> {
  const entrant = (profile && leagues.entrantOf(league, profile.id)?.entrant) ?? null;
  return token ? { you: { entrant, host: !profile } } : {};
}

function viewFor(reader: Reader, league: leagues.LeagueState): League {
  return { ...leagues.leagueView(league), ...youIn(reader, league) };
}

function withLinks(server: string, id: string, { entrants, signUp }: leagues.Issued): Invitations {
  const link = (invite: string): string => makeLeagueLink({ server, id, invite });
  return {
    entrants: entrants.map((one) => ({ ...one, link: link(one.invite) })),
    ...(signUp && { signUp: { invite: signUp, link: link(signUp) } }),
  };
}

const createLeague = route({
  operationId: "createLeague",
  method: "post",
  path: "/leagues",
  summary: "Create a league",
  description: `With a profile's key, it joins that profile's leagues. Only the host token runs it. ${SECRET_KEY}`,
  token: "optional",
  profileKey: "only",
  guard: "create",
  rate: "league",
  body: z.strictObject({
    title: lineSchema(LEAGUE_LIMITS.titleLength),
    type: typeSchema,
    options: gameObject
      .optional()
      .describe(`Each fixture's, in at most ${LEAGUE_LIMITS.leagueOptionsBytes} bytes.`),
    clock: z
      .preprocess(withoutNulls, clockSchema)
      .describe("Each fixture's. `secondsToJoin` is `secondsPerMove` by default."),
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
    const view = viewFor({ token: host, profile: undefined }, league);
    return { answer: { league: view, host, hostLink, ...withLinks(server, id, issued) }, repeat };
  },
});

const getLeague = route({
  operationId: "getLeague",
  method: "get",
  path: "/leagues/{league}",
  summary: "Read a league, with its standings",
  description: "A profile's key or the host token adds `you`.",
  token: "optional",
  params,
  query: z.object({
    after: z.coerce
      .number()
      .int()
      .min(0)
      .optional()
      .describe("The `last` that you hold. While it is still so, the answer is 204."),
    wait: waitSchema,
  }),
  answer: leagueSchema,
  whenEmpty: "Nothing has changed since `after`.",
  refusals: [...UNREADABLE],
  async handle(call, services) {
    const {
      token,
      profile,
      query: { after, wait },
      c,
    } = call;
    let league = await read(call, services);
    if (token && !profile) leagues.requireHost(league, token);
    if (league.last === after && wait > 0 && services.maxWait > 0) {
      const { id } = league;
      const news = await holding(c, services, wait, (ms) =>
        services.core.leagues.wait(id, after, { ms, signal: c.req.raw.signal }),
      );
      if (news) league = services.core.leagues.remembered(id, after) ?? (await read(call, services));
    }
    if (league.last === after) return noContent();
    const { body, headers } = sharedJson(leagues.leagueView(league), youIn(call, league), c);
    countAnswer(c, services, body.length);
    return new Response(body, { headers });
  },
});

const getLeagueInvitation = route({
  operationId: "getLeagueInvitation",
  method: "get",
  path: "/leagues/{league}/invitation",
  summary: "Check an invitation without using it",
  description: "Send the invitation's code as the bearer token. A refusal is the one that `join` would give.",
  token: "required",
  tokenName: "invitation's code",
  params,
  answer: z.object({
    entrant: entrantNumber.nullable().describe("Whom it is for. Null for the sign-up link."),
  }),
  refusals: [...UNREADABLE, "invite-invalid", "seat-taken", "wrong-phase"],
  handle: async (call, services) => ({
    answer: { entrant: leagues.invitedEntrant(await read(call, services), call.token)?.entrant ?? null },
  }),
});

const joinLeague = route({
  operationId: "joinLeague",
  method: "post",
  path: "/leagues/{league}/join",
  summary: "Enter a league",
  description:
    "Each fixture then arrives in your profile's list as a challenge. A reissued invitation takes over its entrant.",
  token: "required",
  profileKey: "only",
  rate: "join",
  params,
  body: z.strictObject({
    invite: z.string().max(2048).describe("The invitation's code, or its whole link."),
    name: nameSchema.describe("By default the one that the host gave, or else your profile's."),
    team: nameSchema.describe("Unless the host gave one."),
  }),
  answer: leagueAnswer.extend({ entrant: entrantNumber }),
  refusals: [...UNREADABLE, "invite-invalid", "seat-taken", "wrong-phase", "limit-reached"],
  async handle(call, { core }) {
    const invite = parseLeagueLink(call.body.invite)?.invite ?? call.body.invite.trim();
    const caller = { ...call, profile: callerOf(call) };
    const { entrant, league, repeat } = await leagues.joinLeague(core, idOf(call), caller, {
      ...call.body,
      invite,
    });
    return { answer: { entrant, league: viewFor(call, league) }, repeat };
  },
});

const startLeague = route({
  ...byHost,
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
    const { league, repeat } = await leagues.startLeague(core, idOf(call), call, call.body.rounds, spend);
    return { answer: { league: viewFor(call, league) }, repeat };
  },
});

const listInvitations = route({
  ...byHost,
  operationId: "listLeagueInvitations",
  method: "get",
  path: "/leagues/{league}/invitations",
  summary: "List the invitations that can still be used",
  answer: invitationsSchema,
  refusals: [...UNREADABLE],
  async handle(call, services) {
    const issued = leagues.invitationsOf(await read(call, services), call.token);
    return { answer: withLinks(services.originOf(call.c), idOf(call), issued) };
  },
});

const withdrawEntrant = route({
  ...byHost,
  operationId: "withdrawEntrant",
  method: "post",
  path: "/leagues/{league}/entrants/{entrant}/withdraw",
  summary: "Withdraw an entrant",
  description: "By the host token, or the entrant's own key. Its unfinished fixtures are forfeited.",
  rate: "reset",
  params: entrantParams,
  body: noFields,
  answer: leagueAnswer,
  refusals: [...UNREADABLE, "wrong-phase"],
  async handle(call, { core }) {
    const { league, repeat } = await leagues.withdrawEntrant(core, idOf(call), call, call.params.entrant);
    return { answer: { league: viewFor(call, league) }, repeat };
  },
});

const resetEntrant = route({
  ...byHost,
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

const ruleOnFixture = route({
  ...byHost,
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
    const { league, repeat } = await leagues.ruleOnFixture(core, idOf(call), call, ruling);
    return { answer: { league: viewFor(call, league) }, repeat };
  },
});

const exportLeague = route({
  operationId: "exportLeague",
  method: "get",
  path: "/leagues/{league}/export",
  summary: "Download a table as CSV",
  description: "A name that a spreadsheet would take for a formula or a number has an apostrophe before it.",
  rate: "export",
  params,
  query: z.object({
    table: z.enum(LEAGUE_TABLES).default("standings"),
    separator: z.enum(SEPARATORS).default("comma").describe("Semicolons come with decimal commas."),
  }),
  refusals: [...UNREADABLE],
  async handle(call, services) {
    const { table, separator } = call.query;
    const league = leagues.leagueView(await read(call, services));
    const file = leagues.leagueCsv(league, table, services.originOf(call.c), separator);
    countAnswer(call.c, services, file.length);
    return download(file, {
      name: `turnlog-${league.id}-${table}.csv`,
      mediaType: "text/csv; charset=utf-8",
    });
  },
});

const listMyLeagues = route({
  operationId: "listMyLeagues",
  method: "get",
  path: "/me/leagues",
  summary: "List the leagues that you entered or made",
  description: `The newest first, up to ${leagues.LEAGUES_PAGE} a page.`,
  token: "required",
  profileKey: "only",
  query: z.object({ cursor: z.string().optional().describe("From the page before.") }),
  answer: leagueListSchema,
  refusals: ["rate-limited"],
  handle: async (call, { core, limiter, addressOf }) => ({
    answer: await limiter.longRead(addressOf(call.c), () =>
      leagues.readLeagues(core, callerOf(call).id, call.query.cursor),
    ),
  }),
});

export const LEAGUE_ROUTES = [
  createLeague,
  getLeague,
  getLeagueInvitation,
  joinLeague,
  startLeague,
  listInvitations,
  withdrawEntrant,
  resetEntrant,
  ruleOnFixture,
  exportLeague,
  listMyLeagues,
];
