import { type Code, Refusal, STATUS_OF } from "../../match/index.ts";
import { bearerOf, NEEDS_CREATE_KEY, rolesOf } from "../authority.ts";
import { problemOf } from "../http/respond.ts";
import type { Route } from "../http/route.ts";
import { wordedQuery } from "../routes/worded.ts";
import { mapValues, refTo, type Schema } from "./json-schema.ts";
import type { Answer, Example } from "./types.ts";

const MEANINGS: Record<Code, string> = {
  "invalid-request": "Not JSON, the wrong shape, an unknown field or game, or a value out of range.",
  "ahead-of-log": "`after` is past the end of the log. Load the match again.",
  "token-required": "This route needs a token in the Authorization header.",
  "token-invalid": "The token, key or code is wrong, or has ended.",
  "invite-invalid": "The invitation is missing, is for another match, or was replaced.",
  "not-allowed": "This token may not do that in this match.",
  "create-key-required": "This server has a create key, and Turnlog-Create-Key is missing or wrong.",
  "not-found": "There is no such match, seat, game or route.",
  "not-your-turn": "It is another seat's turn.",
  "wrong-phase": "The match is too early or too late for this.",
  stale: "A move or an undo came after the record that `after` names. Catch up and decide again.",
  "seat-taken": "The invitation has been used, or no seat is open.",
  "limit-reached": "The match or the seat has as many of these as it may.",
  "game-unavailable":
    "The server hasn't loaded this version of the game, or its rules disagree with the match. The log can still be read.",
  "format-unsupported": "A later release wrote this match. Upgrade the server.",
  "too-large": "The body, the setup or the file is over its size limit.",
  "encoding-unsupported": "The body's Content-Encoding isn't gzip, deflate or br.",
  "illegal-move": "The move is well formed, but the position doesn't allow it.",
  "illegal-setup": "The setup is well formed, but the rules don't allow it.",
  "key-reused": "The Idempotency-Key was used with another request.",
  "rate-limited": "Too many requests. Wait as long as Retry-After says.",
  "record-damaged": "A stored record of this match can't be read.",
  "internal-error": "The server failed unexpectedly.",
  "store-unavailable": "The store didn't answer. Send the same request again.",
};

const CODES = Object.keys(STATUS_OF) as Code[];
const TRANSIENT: Code[] = ["rate-limited", "store-unavailable"];

const text = (description: string): Schema => ({ type: "string", description });

export const PROBLEM: Schema = {
  type: "object",
  description: "An error, as RFC 9457 has it.",
  properties: {
    type: text("`urn:turnlog:` and the code."),
    title: { type: "string" },
    status: { type: "integer" },
    code: text("Stable, so a program can act on it. A later release may add codes."),
    detail: text("The cause and the way out, for a person."),
    errors: {
      type: "array",
      description: "With `invalid-request`, the fields at fault. With `illegal-move` in a batch, the move.",
      items: {
        type: "object",
        properties: { path: text("Keys and indices joined by dots."), message: { type: "string" } },
        required: ["path", "message"],
      },
    },
  },
  required: ["type", "title", "status", "code", "detail"],
};

/** By code. */
export const PROBLEM_EXAMPLES: Record<string, Example> = mapValues(MEANINGS, (summary, code) => ({
  summary,
  value: problemOf(new Refusal(code as Code, summary)),
}));

/** By status, every error that a route can answer with. */
export function problemsOf(route: Route): Record<string, Answer> {
  const codes = codesOf(route);
  const statuses = new Set(codes.map((code) => STATUS_OF[code]));
  return Object.fromEntries(
    [...statuses].map((status) => [status, answerWith(codes.filter((code) => STATUS_OF[code] === status))]),
  );
}

function codesOf(route: Route): Code[] {
  const { operationId, method, path, rate, body, query, params, refusals = [] } = route;
  const [bearer, isAdmins] = [bearerOf(rolesOf(route)), rolesOf(route).includes("admin")];
  const ofMatch = path.includes("{id}");
  const implied: [unknown, ...Code[]][] = [
    [true, "internal-error", "store-unavailable", ...refusals],
    // Any language will do.
    [body ?? params ?? (query !== wordedQuery && query), "invalid-request"],
    [body, "too-large", "encoding-unsupported"],
    [method === "post", "invalid-request", "key-reused"],
    [bearer !== "none", "token-invalid"],
    [bearer === "required", "token-required", "not-allowed"],
    [NEEDS_CREATE_KEY[operationId], "create-key-required"],
    [isAdmins, "not-found"],
    [ofMatch, "not-found", "record-damaged"],
    // The log alone is read without the game.
    [
      ofMatch && !isAdmins && (bearer !== "none" || method === "post"),
      "game-unavailable",
      "format-unsupported",
    ],
    [rate ?? query?.shape.wait, "rate-limited"],
  ];
  return CODES.filter((code) => implied.some(([applies, ...codes]) => applies && codes.includes(code)));
}

function answerWith(codes: Code[]): Answer {
  const retryAfter = { description: "Seconds to wait before trying again.", schema: { type: "integer" } };
  return {
    description: codes.map((code) => `\`${code}\``).join(", "),
    headers: codes.some((code) => TRANSIENT.includes(code)) ? { "Retry-After": retryAfter } : undefined,
    content: {
      "application/problem+json": {
        schema: { ...refTo("Problem"), properties: { code: { enum: codes } } },
        examples: Object.fromEntries(codes.map((code) => [code, { $ref: `#/components/examples/${code}` }])),
      },
    },
  };
}
