import type { Catalog } from "../../referee/index.ts";
import type { Route } from "../http/route.ts";
import { VERSION } from "../routes/about.ts";
import { addGames, optionParameters, tieMatchToType, tieOptionsToType } from "./games.ts";
import { type Schemas, WORDS } from "./json-schema.ts";
import { operationOf } from "./operation.ts";
import { PROBLEM, PROBLEM_EXAMPLES } from "./problems.ts";
import { addRecords } from "./records.ts";
import { TAGS } from "./tags.ts";
import type { OpenApi } from "./types.ts";
import { webhookOperations } from "./webhooks.ts";

const DESCRIPTION = [
  "A match is a log of numbered records. A command adds one, and clients poll for those after the last that they hold. " +
    "There are no accounts: a seat is a bearer token, and a match's id is enough to watch it.",
  "A bot joins with `POST /matches/{id}/join` and reads `GET /matches/{id}?wait=20` until `turn` holds its seat. " +
    "Then it sends one of `moves` to `POST /matches/{id}/moves?wait=20`, with `after` set to the match's `last`.",
  "Seats count from 1, and indices in a game from 0. A later release may add fields to an answer: ignore those that you don't know.",
].join("\n\n");

const TOKEN = {
  type: "http",
  scheme: "bearer",
  description: "A seat's token, from creating or joining a match, or the creator's `host` token.",
} as const;

/** The API as OpenAPI 3.1, made from the schemas that check its requests and type its answers. */
export function openApiDocument(routes: Route[], { games }: Catalog, origin: string): OpenApi {
  const schemas: Schemas = { ...WORDS, Problem: PROBLEM };
  addGames(games, schemas);
  addRecords(schemas);
  const options = optionParameters(games, schemas);
  const paths: OpenApi["paths"] = {};
  for (const route of routes)
    paths[route.path] = { ...paths[route.path], [route.method]: operationOf(route, schemas, options) };
  const webhooks = webhookOperations(schemas);
  if (schemas.Match) tieMatchToType(schemas.Match, games);
  if (schemas.CreateMatchBody) tieOptionsToType(schemas.CreateMatchBody, games);
  if (schemas.CreateLeagueBody) tieOptionsToType(schemas.CreateLeagueBody, games);
  return {
    openapi: "3.1.0",
    info: { title: "Turnlog", version: VERSION, description: DESCRIPTION },
    servers: [{ url: `${origin}/api/v1` }],
    tags: TAGS,
    components: { securitySchemes: { token: TOKEN }, schemas, examples: PROBLEM_EXAMPLES },
    paths,
    webhooks,
  };
}
