import { gzipSync } from "node:zlib";
import * as z from "zod";
import { type Game, givesHints, levelsOf, seatedLevels, servedStateSchema } from "../../games/game.ts";
import { wordingOf } from "../../games/wording.ts";
import { hashText } from "../../machine/index.ts";
import { type GameInfo, gameInfoSchema, gameObject, Refusal } from "../../match/index.ts";
import type { Boards } from "../boards.ts";
import { API_HEADERS, acceptsGzip } from "../http/respond.ts";
import { API_ROOT, countAnswer, route } from "../http/route.ts";
import { readingOf, wordedQuery } from "./worded.ts";

const HASH_DIGITS = 16;

const addresses = new WeakMap<Boards, Map<string, string>>();
const compressed = new WeakMap<Boards, Map<string, Buffer<ArrayBuffer>>>();
const knownFacts = new WeakMap<Game, Facts>();

type Facts = Omit<GameInfo, "language" | "title" | "rules" | "translation">;

/** By type, a board's path below the site's address. */
function pathsOf(boards: Boards = {}): Map<string, string> {
  const pathOf = (text: string): string => `${API_ROOT}/boards/${hashText(text).slice(0, HASH_DIGITS)}.js`;
  const paths =
    addresses.get(boards) ?? new Map(Object.entries(boards).map(([type, text]) => [type, pathOf(text)]));
  addresses.set(boards, paths);
  return paths;
}

function gzipped(boards: Boards, text: string): Buffer<ArrayBuffer> {
  const known = compressed.get(boards) ?? new Map<string, Buffer<ArrayBuffer>>();
  const bytes = known.get(text) ?? gzipSync(text, { level: 9 });
  compressed.set(boards, known.set(text, bytes));
  return bytes;
}

/** A game as it is listed, less what depends on the server. */
export function infoOf(game: Game, asked?: string): GameInfo {
  const facts = knownFacts.get(game) ?? factsOf(game);
  knownFacts.set(game, facts);
  const { language, title, description, say: _say, ...translation } = wordingOf(game, asked);
  return { ...facts, language, title, rules: description, translation };
}

function factsOf(game: Game): Facts {
  const { rules, version, picture, players, ranking, schemas } = game;
  const usual = schemas.options.safeParse({}).data;
  const levels = usual ? seatedLevels(game, usual) : levelsOf(game);
  const convert = (schema: z.ZodType): Record<string, unknown> =>
    z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  return {
    type: rules.type,
    version,
    picture: picture ?? undefined,
    sides: !!game.sides,
    exports: Object.keys(game.exports ?? {}),
    openSeed: !!game.openSeed,
    players,
    computer: levels.length > 0,
    levels: [...levels],
    hints: givesHints(game),
    leaving: !!game.rules.leave,
    private: !!rules.view,
    ranking: ranking
      ? { best: ranking.best, usual: (ranking.usual ?? [{}]).map((one) => ({ ...one })) }
      : null,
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
  query: wordedQuery,
  answer: z.object({ games: z.array(gameInfoSchema) }),
  async handle(call, services) {
    const asked = readingOf(call, services).language;
    const base = new URL(services.originOf(call.c)).pathname.replace(/\/$/, "");
    const games = services.core.catalog.games.map((game): GameInfo => {
      const board = pathsOf(services.boards).get(game.rules.type);
      return { ...infoOf(game, asked), board: board && base + board, revision: services.revision };
    });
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
    const { boards = {} } = services;
    const [type] = [...pathsOf(boards)].find(([, path]) => path === `${API_ROOT}/boards/${file}`) ?? [];
    const text = type && boards[type];
    if (text === undefined)
      throw new Refusal("not-found", "No game has this board now. List the games again.");
    const gzip = acceptsGzip(c.req.header("accept-encoding"));
    const body = gzip ? gzipped(boards, text) : text;
    countAnswer(c, services, body.length);
    const headers = {
      ...API_HEADERS,
      "Content-Type": "text/javascript; charset=utf-8",
      "Cache-Control": "public, max-age=31536000, immutable",
      Vary: "Accept-Encoding",
      ...(gzip && { "Content-Encoding": "gzip" }),
    };
    return new Response(body, { headers });
  },
});
