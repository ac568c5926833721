import * as z from "zod";
import { type Game, givesHints, levelsOf, seatedLevels, servedStateSchema } from "../../games/game.ts";
import { type GameInfo, gameInfoSchema, gameObject, hashText, Refusal } from "../../match/index.ts";
import type { Catalog } from "../../referee/index.ts";
import { API_HEADERS } from "../http/respond.ts";
import { API_ROOT, countAnswer, route } from "../http/route.ts";
import type { Services } from "../http/services.ts";

const HASH_DIGITS = 16;

const gameLists = new WeakMap<Catalog, GameInfo[]>();

/** Each `board` here is a path below the site's address. */
function gamesOf({ core: { catalog }, boards = {} }: Services): GameInfo[] {
  const games = gameLists.get(catalog) ?? catalog.games.map((game) => infoOf(game, boards[game.rules.type]));
  gameLists.set(catalog, games);
  return games;
}

function infoOf(game: Game, board: string | undefined): GameInfo {
  const { rules, title, description, players, ranking, schemas } = game;
  const usual = schemas.options.safeParse({}).data;
  const levels = usual ? seatedLevels(game, usual) : levelsOf(game);
  const convert = (schema: z.ZodType): Record<string, unknown> =>
    z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  return {
    type: rules.type,
    title,
    rules: description,
    players,
    computer: levels.length > 0,
    levels: [...levels],
    hints: givesHints(game),
    leaving: !!game.rules.leave,
    private: rules.view !== undefined,
    ranking: ranking ? { best: ranking.best } : null,
    board: board === undefined ? undefined : `${API_ROOT}/boards/${hashText(board).slice(0, HASH_DIGITS)}.js`,
    options: convert(schemas.options),
    setup: schemas.setup && convert(schemas.setup),
    move: convert(schemas.move),
    state: convert(servedStateSchema(game) ?? gameObject),
  };
}

export const listGames = route({
  operationId: "listGames",
  method: "get",
  path: "/games",
  summary: "List the games",
  answer: z.object({ games: z.array(gameInfoSchema) }),
  async handle({ c }, services) {
    const base = new URL(services.originOf(c)).pathname.replace(/\/$/, "");
    const games = gamesOf(services).map((game) => ({
      ...game,
      board: game.board && base + game.board,
      revision: services.revision,
    }));
    return { answer: { games } };
  },
});

export const getBoard = route({
  operationId: "getBoard",
  method: "get",
  path: "/boards/{file}",
  summary: "Load a game's own board",
  description: "A browser module, at the address that `GET /games` gives. Its name changes with its text.",
  params: z.object({ file: z.string() }),
  refusals: ["not-found"],
  async handle({ params: { file }, c }, services) {
    const game = gamesOf(services).find(({ board }) => board === `${API_ROOT}/boards/${file}`);
    const text = game && services.boards?.[game.type];
    if (text === undefined)
      throw new Refusal("not-found", "No game has this board now. List the games again.");
    countAnswer(c, services, text.length);
    const headers = {
      ...API_HEADERS,
      "Content-Type": "text/javascript; charset=utf-8",
      "Cache-Control": "public, max-age=31536000, immutable",
    };
    return new Response(text, { headers });
  },
});
