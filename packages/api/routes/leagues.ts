import * as z from "zod";
import * as leagues from "../../leagues/index.ts";
import {
  fileName,
  fileWriter,
  isLogFormat,
  LEAGUE_LIMITS,
  LEAGUE_TABLES,
  parseLeagueLink,
  SEPARATORS,
} from "../../match/index.ts";
import {
  entrantNumber,
  leagueListSchema,
  leagueSchema,
  runningFixtureSchema,
} from "../../match/league-answers.ts";
import { download, noContent } from "../http/respond.ts";
import { countAnswer, holding, route } from "../http/route.ts";
import { sharedJson } from "../http/shared-json.ts";
import { fileOf } from "./export.ts";
import { changed, idOf, leagueAnswer, params, read, UNREADABLE, youIn } from "./league-call.ts";
import { leagueExport, ownExport } from "./own-export.ts";
import { callerOf } from "./profiles.ts";
import { lowerCase, nameSchema, waitSchema } from "./schemas.ts";
import { languageOf } from "./subscription-request.ts";

const getLeague = route({
  operationId: "getLeague",
  method: "get",
  path: "/leagues/{league}",
  summary: "Read a league, with its standings",
  description: "A profile's key or the host token adds `you`.",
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
    const { c } = call;
    const { after, wait } = call.query;
    let league = await read(call, services);
    let you = await youIn(call, services, league);
    if (league.last === after && wait > 0 && services.maxWait > 0) {
      const { id } = league;
      const news = await holding(c, services, wait, (patience) =>
        services.core.leagues.wait(id, after, patience),
      );
      if (!news) return noContent();
      league = services.core.leagues.remembered(id, after) ?? (await read(call, services));
      you = await youIn(call, services, league);
    }
    if (league.last === after) return noContent();
    const { body, headers } = sharedJson(leagues.leagueView(league), you, c);
    countAnswer(c, services, body.length);
    return new Response(body, { headers });
  },
});

const getRunningFixtures = route({
  operationId: "getRunningFixtures",
  method: "get",
  path: "/leagues/{league}/running",
  summary: "See whom the unfinished fixtures wait for",
  description: `The first ${leagues.MOST_RUNNING}, which is all of a round's.`,
  rate: "running",
  params,
  query: z.object({
    round: z.coerce.number().int().min(1).optional().describe("Only that round's."),
    entrant: z.coerce.number().int().min(1).optional().describe("Only that entrant's."),
  }),
  answer: z.object({ fixtures: z.array(runningFixtureSchema) }),
  refusals: [...UNREADABLE],
  async handle(call, services) {
    const { core, limiter, addressOf } = services;
    const league = await read(call, services);
    const fixtures = await limiter.longRead(addressOf(call.c), () =>
      leagues.readRunning(core, league, call.query),
    );
    return { answer: { fixtures } };
  },
});

const getLeagueInvitation = route({
  operationId: "getLeagueInvitation",
  method: "get",
  path: "/leagues/{league}/invitation",
  summary: "Check an invitation without using it",
  description: "Send the invitation's code as the bearer token. A refusal is the one that `join` would give.",
  params,
  answer: z.object({
    entrant: entrantNumber.nullable().describe("Whom it is for. Null for the sign-up link."),
  }),
  refusals: [...UNREADABLE, "invite-invalid", "seat-taken", "wrong-phase"],
  async handle(call, services) {
    const league = await read(call, services);
    const invited = leagues.invitedEntrant(
      league,
      await leagues.invitingOf(services.core, league),
      call.token,
    );
    return { answer: { entrant: invited?.entrant ?? null } };
  },
});

const joinLeague = route({
  operationId: "joinLeague",
  method: "post",
  path: "/leagues/{league}/join",
  summary: "Enter a league",
  description:
    "Each fixture then arrives in your profile's list as a challenge. A reissued invitation takes over its entrant.",
  rate: "join",
  params,
  body: z.strictObject({
    invite: z.string().max(2048).describe("The invitation's code, or its whole link."),
    name: nameSchema.describe("By default the one that the host gave, or else your profile's."),
    team: nameSchema.describe("Unless the host gave one."),
    entrant: entrantNumber
      .optional()
      .describe(
        "With the sign-up link, the one that you are among those whom the host named. Its own invitation stays good.",
      ),
  }),
  answer: leagueAnswer.extend({ entrant: entrantNumber }),
  refusals: [...UNREADABLE, "invite-invalid", "seat-taken", "wrong-phase", "limit-reached"],
  async handle(call, { core }) {
    const invite = parseLeagueLink(call.body.invite)?.invite ?? call.body.invite.trim();
    const caller = { ...call, profile: callerOf(call) };
    const { entrant, ...joined } = await leagues.joinLeague(core, idOf(call), caller, {
      ...call.body,
      invite,
    });
    const { answer, repeat } = changed(call, joined);
    return { answer: { entrant, ...answer }, repeat };
  },
});

const exportLeague = route({
  operationId: "exportLeague",
  method: "get",
  path: "/leagues/{league}/export",
  summary: "Download a table as CSV, or the matches as records or in their game's own format",
  description:
    "A name that a spreadsheet would take for a formula or a number has an apostrophe before it. A ruling shows in the tables, and doesn't change a match's own result.",
  rate: "export",
  params,
  query: z.object({
    format: z
      .preprocess(lowerCase, z.string())
      .optional()
      .describe(
        "A table is `csv`. The matches are `jsonl` by default, `csv`, or one of the game's `exports`, which leaves out those whose play hasn't opened.",
      ),
    from: z.coerce.number().int().min(0).optional().describe("Of the matches, the first fixture, from 0."),
    limit: z.coerce
      .number()
      .int()
      .min(1)
      .optional()
      .describe(`How many fixtures. One request can have ${LEAGUE_LIMITS.fixturesPerExport}.`),
    table: z
      .enum([...LEAGUE_TABLES, "matches"])
      .default("standings")
      .describe("Any format but `csv` means `matches`."),
    separator: z.enum(SEPARATORS).default("comma").describe("Semicolons come with decimal commas."),
    language: z.string().max(35).optional().describe("Of the headers, such as `ru`. English by default."),
  }),
  refusals: [...UNREADABLE, "too-large", "game-unavailable"],
  async handle(call, services) {
    const { table, format = table === "matches" ? "jsonl" : "csv", separator, language, from } = call.query;
    const { core, limiter, addressOf, originOf } = services;
    const league = leagues.leagueView(await read(call, services));
    if (format !== "csv" || table === "matches") {
      const log = isLogFormat(format) && fileWriter(league.id, { format });
      const matches = await leagueExport(core, league, { ...call.query, format }, (id) =>
        limiter.longRead(addressOf(call.c), () =>
          log ? fileOf(core, id, { ...log, head: "" }) : ownExport(core, id, format, originOf(call.c)),
        ),
      );
      // The parts join into one file.
      const text = log && !from ? log.head + matches : matches;
      countAnswer(call.c, services, text.length);
      return download(
        text,
        log || { name: fileName(league.id, format), mediaType: "text/plain; charset=utf-8" },
      );
    }
    const file = leagues.leagueCsv(league, table, originOf(call.c), separator, languageOf(language));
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
  query: z.object({ cursor: z.string().optional().describe("From the page before.") }),
  answer: leagueListSchema,
  refusals: ["rate-limited"],
  handle: async (call, { core, limiter, addressOf }) => ({
    answer: await limiter.longRead(addressOf(call.c), () =>
      leagues.readLeagues(core, callerOf(call), call.query.cursor),
    ),
  }),
});

export const LEAGUE_ROUTES = [
  getLeague,
  getRunningFixtures,
  getLeagueInvitation,
  joinLeague,
  exportLeague,
  listMyLeagues,
];
