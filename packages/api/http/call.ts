import type { Context } from "hono";
import { hostOfFixture } from "../../leagues/index.ts";
import { hashText } from "../../machine/index.ts";
import { invalid, KEY_PREFIX, MATCH_ID, noSuchMatch, Refusal } from "../../match/index.ts";
import { authenticate } from "../../profiles/index.ts";
import type { Role } from "../../referee/index.ts";
import { actingIn, parseShape } from "../../referee/index.ts";
import { bearerOf, NEEDS_CREATE_KEY, rolesOf } from "../authority.ts";
import { readBody, without } from "./body.ts";
import { requireAdminKey, requireCreateKey } from "./keys.ts";
import type { Call, Route } from "./route.ts";
import type { Services } from "./services.ts";

export const LONGEST_KEY = 256;

const BEARERS: Partial<Record<Role, string>> = {
  profile: "profile's key",
  seat: "seat's token",
  host: "host token",
  invitation: "invitation's code",
  "league host": "league's host token",
  entrant: "profile's key, or the league's host token",
  admin: "admin key",
};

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
  const roles = rolesOf(route);
  const token = readToken(roles, c);
  if (route.rate) services.limiter.spend(route.rate, services.addressOf(c), hashText(`${id} ${token}`));
  if (NEEDS_CREATE_KEY[route.operationId] === "always") requireCreateKey(services, c);
  if (roles.includes("admin")) requireAdminKey(services, token);
  const profile = isKeyFor(roles, token) ? await authenticate(services.core, token) : undefined;
  const leagueHost =
    id && roles.includes("league host")
      ? await hostOfFixture(services.core, id, { token, profile })
      : undefined;
  try {
    return {
      id,
      token,
      profile,
      leagueHost,
      roles,
      key: route.method === "post" ? readKey(c) : undefined,
      params: route.params ? parseShape(route.params, c.req.param()) : {},
      // `?after=` with nothing after it is a parameter left out.
      query: route.query ? parseShape(route.query, without("", c.req.query())) : {},
      body: route.body ? parseShape(route.body, await readBody(c.req)) : undefined,
      c,
    };
  } catch (error) {
    // A wrong token is reported before a wrong shape.
    const { core } = services;
    if (token && roles.some((role) => role === "seat" || role === "host"))
      await actingIn(core, await core.matches.require(id), { token, profile, leagueHost, roles });
    throw error;
  }
}

/** The call as it would be read now, for after a wait in which its key may have been replaced. */
export async function recheck<Read extends Call>(call: Read, { core }: Services): Promise<Read> {
  return call.profile ? { ...call, profile: await authenticate(core, call.token) } : call;
}

function readToken(roles: readonly Role[], c: Context): string {
  const bearer = bearerOf(roles);
  const token =
    (bearer !== "none" && /^bearer\s+(\S.*)$/i.exec(c.req.header("authorization") ?? "")?.[1]) || "";
  if (bearer === "required" && !token) {
    const what = BEARERS[roles[0] ?? "seat"];
    throw new Refusal("token-required", `Send your ${what} as \`Authorization: Bearer <token>\`.`);
  }
  // A client may send one seat's token with every request.
  return bearer === "optional" && roles[0] === "profile" && !token.startsWith(KEY_PREFIX) ? "" : token;
}

/** Whether a bearer is to be checked as a profile's key before the handler runs. */
function isKeyFor(roles: readonly Role[], token: string): boolean {
  if (!token || roles.some((role) => role === "admin" || role === "invitation" || role === "ended key"))
    return false;
  return roles[0] === "profile" || token.startsWith(KEY_PREFIX);
}

function readKey(c: Context): string | undefined {
  // The header's draft standard puts the key in quotes, and most clients don't.
  const key = c.req.header("idempotency-key")?.replace(/^"(.*)"$/, "$1");
  if (key && key.length > LONGEST_KEY) {
    throw invalid({ path: "Idempotency-Key", message: `A key is at most ${LONGEST_KEY} characters long` });
  }
  return key || undefined;
}
