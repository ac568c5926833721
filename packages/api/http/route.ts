import type { Context } from "hono";
import type { ZodObject, ZodType, z } from "zod";
import type { Patience } from "../../machine/index.ts";
import type { Code } from "../../match/index.ts";
import type { StoredProfile } from "../../profiles/index.ts";
import type { Caller, Role } from "../../referee/index.ts";
import type { OperationId } from "../authority.ts";
import { LARGE_ANSWERS, type Rate } from "./limiter.ts";
import type { Services } from "./services.ts";

export const API_ROOT = "/api/v1";

/** A request that has passed its route's schemas. */
export interface Call<Body = unknown, Query = unknown, Params = unknown> {
  /** The match's id in lower case, on routes that have one. */
  id: string;
  /** Empty if the route doesn't require one and none came. */
  token: string;
  /** Set if the token is a profile's key, and is right. */
  profile: StoredProfile | undefined;
  leagueHost: Caller["leagueHost"];
  roles: readonly Role[];
  /** The idempotency key. */
  key: string | undefined;
  body: Body;
  query: Query;
  params: Params;
  c: Context;
}

/** A repeat is answered 200 where the first request got 201. */
export interface Reply<Answer> {
  answer: Answer;
  repeat?: boolean;
}

/** One operation. Its schemas validate requests, type its handler and make its part of openapi.json. */
export interface Route<
  Body extends ZodType = ZodType,
  Query extends ZodObject = ZodObject,
  Params extends ZodObject = ZodObject,
  Answer extends ZodType = ZodType,
> {
  /** Its row in the table of who may call it. */
  operationId: OperationId;
  method: "get" | "post" | "patch" | "delete";
  /** Below /api/v1, with parameters in braces. `{id}` is always a match. */
  path: string;
  summary: string;
  description?: string;
  rate?: Rate;
  body?: Body;
  query?: Query;
  /** The path's parameters other than `id`. */
  params?: Params;
  /** For its type and for openapi.json. Left out where the handler makes its own `Response`. */
  answer?: Answer;
  /** Set where it is answered 202, since the follower does the work. */
  deferred?: true;
  /** Set where a GET or a DELETE must be answered 405, as a protocol has it. */
  refusesOthers?: true;
  /** When a read is answered 204 instead. */
  whenEmpty?: string;
  /** The codes particular to this route, beyond those that its token, body and match imply. */
  refusals?: Code[];
  handle(
    call: Call<z.output<Body>, z.output<Query>, z.output<Params>>,
    services: Services,
  ): Promise<Reply<z.output<Answer>> | Response>;
}

export function route<
  Body extends ZodType,
  Query extends ZodObject,
  Params extends ZodObject,
  Answer extends ZodType,
>(definition: Route<Body, Query, Params, Answer>): Route {
  return definition;
}

/** Holds a request for up to `wait` seconds, within the server's caps. */
export function holding<Value>(
  c: Context,
  { limiter, maxWait, addressOf }: Services,
  wait: number,
  work: (patience: Patience) => Promise<Value>,
): Promise<Value> {
  const patience = { ms: Math.min(wait, maxWait) * 1000, signal: () => c.req.raw.signal };
  return limiter.hold(addressOf(c), () => work(patience));
}

/** A stored command is always answered, so only reads count. */
export function countAnswer(c: Context, { limiter, addressOf }: Services, bytes: number): void {
  if (bytes >= LARGE_ANSWERS.bytes && c.req.method !== "POST") limiter.spendBytes(addressOf(c), bytes);
}

/** Whether the answer is to leave the match out. */
export function prefersMinimal(c: Context): boolean {
  return /\breturn\s*=\s*"?minimal\b/i.test(c.req.header("prefer") ?? "");
}
