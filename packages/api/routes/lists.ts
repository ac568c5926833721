import * as z from "zod";
import { LOBBY_PAGE, readLobby, readScores, SCORES_SHOWN, scoreOf } from "../../follower/index.ts";
import { KINDS, lobbySchema, Refusal, scoreSchema } from "../../match/index.ts";
import { tableFromQuery } from "../http/query.ts";
import { route } from "../http/route.ts";

export const getLobby = route({
  operationId: "getLobby",
  method: "get",
  path: "/lobby",
  summary: "List the matches that anyone may join",
  description: `Those with an open seat, for a day after they were created: newest first, up to ${LOBBY_PAGE} a page.`,
  query: z.object({
    type: z.string().optional().describe("Only this game."),
    cursor: z.string().optional().describe("From the page before."),
  }),
  answer: lobbySchema,
  handle: async ({ query }, { core }) => ({ answer: await readLobby(core, query.type, query.cursor) }),
});

export const getScores = route({
  operationId: "getScores",
  method: "get",
  path: "/scores/{type}",
  summary: "Read a high-score table",
  description: `The best ${SCORES_SHOWN}, and the earlier of two equals first. The query holds the game's options, such as \`size=5\`, which choose the table. A game with no ranking has an empty one.`,
  params: z.object({ type: z.string() }),
  query: z.looseObject({
    // Checked by the handler, since it may be a game's own option.
    kind: z
      .string()
      .optional()
      .meta({
        enum: [...KINDS],
        description:
          "Only this kind of player. If the game has an option named `kind`, send that as `options.kind`.",
      }),
    openSeed: z
      .stringbool()
      .optional()
      .describe("True for the table of matches with an open seed. By default, the sealed ones."),
  }),
  answer: z.object({ scores: z.array(scoreSchema) }),
  refusals: ["not-found"],
  async handle({ params, query: { openSeed, ...query } }, { core }) {
    const game = core.catalog.find(params.type);
    if (!game) throw new Refusal("not-found", "This server has no such game. `GET /games` lists its games.");
    const { options, kind } = tableFromQuery(game, query);
    return { answer: { scores: await readScores(core, game, options, kind, openSeed) } };
  },
});

export const getScore = route({
  operationId: "getScore",
  method: "get",
  path: "/matches/{id}/score",
  summary: "Read a match's entry in the high scores",
  answer: z.object({ score: scoreSchema.nullable().describe("Null unless it has finished and ranks.") }),
  handle: async ({ id }, { core }) => ({
    answer: { score: await scoreOf(core, await core.matches.require(id)) },
  }),
});
