import type { Context } from "hono";
import { hashText, invalid, KEY_PREFIX, MATCH_ID, noSuchMatch, Refusal } from "../../match/index.ts";
import { authenticate } from "../../profiles/index.ts";
import {
  type Caller,
  challengeTo,
  credentialOf,
  parseShape,
  requireSeat,
  type Snapshot,
  seatOf,
} from "../../referee/index.ts";
import { readBody, without } from "./body.ts";
import { CREATE_KEY_HEADER, requireAdminKey, requireCreateKey } from "./keys.ts";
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
  const token = readToken(route, c);
  if (route.rate) services.limiter.spend(route.rate, services.addressOf(c), hashText(`${id} ${token}`));
  if (route.guard === "create") requireCreateKey(services, c.req.header(CREATE_KEY_HEADER));
  if (route.guard === "admin") requireAdminKey(services, token);
  const isKey =
    route.profileKey === "only" ? token !== "" : !route.profileKey && token.startsWith(KEY_PREFIX);
  const profile = isKey ? await authenticate(services.core, token) : undefined;
  try {
    return {
      id,
      token,
      profile,
      key: route.method === "post" ? readKey(c) : undefined,
      params: route.params ? parseShape(route.params, c.req.param()) : {},
      // `?after=` with nothing after it is a parameter left out.
      query: route.query ? parseShape(route.query, without("", c.req.query())) : {},
      body: route.body ? parseShape(route.body, await readBody(c.req)) : undefined,
      c,
    };
  } catch (error) {
    // A wrong token is reported before a wrong shape.
    if (id && token && !route.profileKey)
      requireCaller(await services.core.matches.require(id), { token, profile });
    throw error;
  }
}

/** The caller's seat. Null for a profile that is challenged to one, which may look but has none yet. */
export function requireCaller(snapshot: Snapshot, caller: Caller): number | null {
  const credential = credentialOf(caller);
  return challengeTo(snapshot, caller.profile)
    ? seatOf(snapshot, credential)
    : requireSeat(snapshot, credential);
}

function readToken({ token: need, profileKey, tokenName }: Route, c: Context): string {
  const token = (need && /^bearer\s+(\S.*)$/i.exec(c.req.header("authorization") ?? "")?.[1]) || "";
  if (need === "required" && !token) {
    const what = tokenName ?? (profileKey ? "profile's key" : "seat's token");
    throw new Refusal("token-required", `Send your ${what} as \`Authorization: Bearer <token>\`.`);
  }
  // A client may send one seat's token with every request.
  return need === "optional" && profileKey && !token.startsWith(KEY_PREFIX) ? "" : token;
}

function readKey(c: Context): string | undefined {
  // The header's draft standard puts the key in quotes, and most clients don't.
  const key = c.req.header("idempotency-key")?.replace(/^"(.*)"$/, "$1");
  if (key && key.length > LONGEST_KEY) {
    throw invalid({ path: "Idempotency-Key", message: `A key is at most ${LONGEST_KEY} characters long` });
  }
  return key || undefined;
}
