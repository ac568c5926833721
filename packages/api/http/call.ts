import type { Context } from "hono";
import { hashText, invalid, MATCH_ID, noSuchMatch, Refusal } from "../../match/index.ts";
import { parseShape, requireSeat } from "../../referee/index.ts";
import { readBody, without } from "./body.ts";
import type { Call, Route } from "./route.ts";
import type { Services } from "./services.ts";

export const LONGEST_KEY = 256;

type Fields = Record<string, unknown>;

/** The id in the path, if it is a GUID. */
export function matchIdOf(c: Context): string | null {
  const id = c.req.param("id");
  return id && MATCH_ID.test(id) ? id.toLowerCase() : null;
}

/** Reads a request as its route's schemas say, or refuses it. */
export async function readCall(
  route: Route,
  c: Context,
  services: Services,
): Promise<Call<unknown, Fields, Fields>> {
  const id = route.path.includes("{id}") ? matchIdOf(c) : "";
  if (id === null) throw noSuchMatch();
  const token = (route.token && /^bearer\s+(\S.*)$/i.exec(c.req.header("authorization") ?? "")?.[1]) || "";
  if (route.token === "required" && !token) {
    throw new Refusal("token-required", "Send your seat's token as `Authorization: Bearer <token>`.");
  }
  if (route.rate) services.limiter.spend(route.rate, services.addressOf(c), hashText(`${id} ${token}`));
  try {
    return {
      id,
      token,
      key: route.method === "post" ? readKey(c) : undefined,
      params: route.params ? parseShape(route.params, c.req.param()) : {},
      // `?after=` with nothing after it is a parameter left out.
      query: route.query ? parseShape(route.query, without("", c.req.query())) : {},
      body: route.body ? parseShape(route.body, await readBody(c.req)) : undefined,
      c,
    };
  } catch (error) {
    // A wrong token is reported before a wrong shape.
    if (token) requireSeat(await services.referee.cache.load(id), hashText(token));
    throw error;
  }
}

function readKey(c: Context): string | undefined {
  // The header's draft standard puts the key in quotes, and most clients don't.
  const key = c.req.header("idempotency-key")?.replace(/^"(.*)"$/, "$1");
  if (key && key.length > LONGEST_KEY) {
    throw invalid({ path: "Idempotency-Key", message: `A key is at most ${LONGEST_KEY} characters long` });
  }
  return key || undefined;
}
