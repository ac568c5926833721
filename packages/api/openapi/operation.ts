import type { ZodObject, ZodType } from "zod";
import { bearerOf, NEEDS_CREATE_KEY, rolesOf } from "../authority.ts";
import { LONGEST_KEY } from "../http/call.ts";
import { CREATE_KEY_HEADER } from "../http/keys.ts";
import type { Route } from "../http/route.ts";
import { commandAnswer, seatedAnswer } from "../routes/answers.ts";
import { noFields } from "../routes/schemas.ts";
import { EXAMPLES } from "./examples.ts";
import { convert, nameIn, pascalCase, register, type Schema, type Schemas } from "./json-schema.ts";
import { problemsOf } from "./problems.ts";
import { tagOf } from "./tags.ts";
import type { Answer, Operation, Parameter } from "./types.ts";

const SHARED_NAMES = new Map<ZodType, string>([
  [commandAnswer, "CommandAnswer"],
  [seatedAnswer, "SeatedAnswer"],
]);

const MATCH_ID: Parameter = {
  name: "id",
  in: "path",
  required: true,
  description: "The match's id.",
  schema: { type: "string", format: "uuid" },
};

const IDEMPOTENCY_KEY: Parameter = {
  name: "Idempotency-Key",
  in: "header",
  required: false,
  description: "A new UUID for each request, and the same one for its retries. A repeat is answered 200.",
  schema: { type: "string", maxLength: LONGEST_KEY },
};

const CREATE_KEY: Parameter = {
  name: CREATE_KEY_HEADER,
  in: "header",
  required: false,
  description: "Needed on a server that has a create key.",
  schema: { type: "string" },
};

const PREFER: Parameter = {
  name: "Prefer",
  in: "header",
  required: false,
  description:
    "`return=minimal` leaves `match` out of the answer, though its schema lists `match` as required.",
  schema: { type: "string" },
};

const OPTIONS_IN_QUERY: Parameter = {
  name: "options",
  in: "query",
  required: false,
  description: "Any other options of the game, each as a parameter of its own: `name=value`.",
  style: "form",
  explode: true,
  schema: { type: "object", additionalProperties: { type: "string" } },
};

const FILE: Answer = {
  description: "The file.",
  headers: { "Content-Disposition": { description: "Its name.", schema: { type: "string" } } },
  content: {
    "application/x-ndjson": { schema: { type: "string" } },
    "text/csv": { schema: { type: "string" } },
    "text/plain": { schema: { type: "string" } },
  },
};

const PAGE: Answer = {
  description: "A page for people.",
  content: { "text/html": { schema: { type: "string" } } },
};

const MCP: Record<string, Answer> = {
  200: {
    description: "The JSON-RPC answer. Before the protocol's 2026 revision, it comes as one event.",
    content: {
      "application/json": { schema: { type: "object" } },
      "text/event-stream": { schema: { type: "string" } },
    },
  },
  202: { description: "A notification was taken." },
};

const SECURITY: Record<ReturnType<typeof bearerOf>, Operation["security"]> = {
  none: [],
  optional: [{}, { token: [] }],
  required: [{ token: [] }],
};

/** `options` are the parameters for a query that takes a game's options. */
export function operationOf(route: Route, named: Schemas, options: Parameter[]): Operation {
  const { operationId, method, path, summary, description, params, query } = route;
  const name = pascalCase(operationId);
  const answer =
    route.answer && register(SHARED_NAMES.get(route.answer) ?? `${name}Answer`, route.answer, named);
  const answered = answer && named[nameIn(answer) ?? ""];
  const hasMatch = answered?.properties?.match;
  // Only a caller that asks for it goes without, and every other shouldn't have to check.
  if (hasMatch) answered.required = [...new Set([...(answered.required ?? []), "match"])];
  return {
    operationId,
    tags: [tagOf(route)],
    summary,
    description,
    security: SECURITY[bearerOf(rolesOf(route))],
    parameters: [
      ...(path.includes("{id}") ? [MATCH_ID] : []),
      ...parametersOf(params, "path", named),
      ...parametersOf(query, "query", named, options),
      ...(method === "post" ? [IDEMPOTENCY_KEY, ...(hasMatch ? [PREFER] : [])] : []),
      ...(NEEDS_CREATE_KEY[operationId] ? [CREATE_KEY] : []),
    ],
    requestBody: bodyOf(route, named),
    responses: { ...answersOf(route, answer), ...problemsOf(route) },
  };
}

function parametersOf(
  fields: ZodObject | undefined,
  place: "path" | "query",
  named: Schemas,
  options: Parameter[] = [],
): Parameter[] {
  const { properties = {}, required = [], additionalProperties } = fields ? convert(fields, named) : {};
  const declared = Object.entries(properties).map(([name, { description, ...schema }]) => ({
    name,
    in: place,
    required: place === "path" || required.includes(name),
    description,
    schema,
  }));
  if (!additionalProperties || place === "path") return declared;
  const free = options.filter(
    ({ name }) => name !== OPTIONS_IN_QUERY.name && !Object.hasOwn(properties, name),
  );
  return [...declared, ...free, OPTIONS_IN_QUERY];
}

function bodyOf({ operationId, body }: Route, named: Schemas): Operation["requestBody"] {
  if (!body || body === noFields) return undefined;
  const schema = register(`${pascalCase(operationId)}Body`, body, named);
  return {
    required: !body.safeParse({}).success,
    content: { "application/json": { schema, example: EXAMPLES[operationId]?.request } },
  };
}

function answersOf(
  { operationId, method, path, whenEmpty, deferred }: Route,
  schema: Schema | undefined,
): Record<string, Answer> {
  if (path.startsWith("/mail/")) return { 200: PAGE };
  if (operationId === "mcp") return MCP;
  if (path === "/metrics")
    return {
      200: {
        description: "In Prometheus's text format.",
        content: { "text/plain": { schema: { type: "string" } } },
      },
    };
  if (path.startsWith("/boards/"))
    return {
      200: { description: "The module.", content: { "text/javascript": { schema: { type: "string" } } } },
    };
  if (operationId === "exportMatch")
    return { 200: { ...FILE, content: { ...FILE.content, "text/plain": { schema: { type: "string" } } } } };
  if (!schema) return method === "delete" ? { 204: { description: "Done." } } : { 200: FILE };
  const shown = { "application/json": { schema, example: EXAMPLES[operationId]?.answer } };
  if (deferred) return { 202: { description: "Accepted.", content: shown } };
  if (method !== "post")
    return {
      200: { description: "The answer.", content: shown },
      ...(whenEmpty && { 204: { description: whenEmpty } }),
    };
  return {
    200: {
      description: "A repeat of a request that is already stored.",
      content: { "application/json": { schema } },
    },
    201: { description: "Stored.", content: shown },
  };
}
