import type { Context, Handler, Hono } from "hono";
import type { RouterRoute } from "hono/types";
import type { StatusCode } from "hono/utils/http-status";
import { Refusal, STATUS_OF } from "../../match/index.ts";
import { rolesOf } from "../authority.ts";
import { matchIdOf, readCall } from "./call.ts";
import { withRelay } from "./relay.ts";
import { json, onlyPost, preflight, problem, refusalFor } from "./respond.ts";
import type { Route } from "./route.ts";
import { API_ROOT, countAnswer } from "./route.ts";
import { type Services, servicesFor } from "./services.ts";

type Answering = (c: Context) => Promise<Response>;

/**
 * Adds these routes under /api/v1, behind whatever the app has. Once `isNewest` says no, they give way to a later copy.
 * No work goes on after an answer, so they run on Lambda as they do on a server.
 */
export function mountRoutes(
  app: Hono,
  routes: readonly Route[],
  given: Services,
  isNewest: () => boolean = () => true,
): Hono {
  const services = withRelay(app, given);
  const answering = (route: Route | null, answer: Answering): Answering =>
    keepingHeaders(logged(services, route, answer));
  const add = (method: string, path: string, handler: Handler): Hono =>
    app.on(method, API_ROOT + path, (c, next) =>
      isNewest() || !hasLaterTwin(c) ? handler(c, next) : next(),
    );
  for (const route of routes.filter((one) => !rolesOf(one).includes("admin") || services.adminKey)) {
    const handler = answering(route, (c) => answer(route, c, services));
    add(route.method, route.path.replaceAll(/\{(\w+)\}/g, ":$1"), handler);
    if (route.refusesOthers)
      for (const method of ["GET", "DELETE"])
        add(
          method,
          route.path,
          answering(route, async () => onlyPost()),
        );
  }
  add(
    "OPTIONS",
    "/*",
    answering(null, async () => preflight()),
  );
  const notFound = answering(null, async () => noSuchRoute());
  // A parent app never calls this one's `notFound`, and its own routes under the same root get their turn first.
  const isTheirs = ({ path }: RouterRoute): boolean =>
    path.includes(`${API_ROOT}/`) && !path.endsWith(`${API_ROOT}/*`);
  return add("ALL", "/*", (c, next) => (routesAfter(c).some(isTheirs) ? next() : notFound(c))).notFound(
    notFound,
  );
}

/** Not by the helper in `hono/route`, which fails under a parent from another copy of Hono. */
function routesAfter({ req }: Context): RouterRoute[] {
  return req.matchedRoutes.slice(req.routeIndex + 1);
}

function hasLaterTwin(c: Context): boolean {
  const own = c.req.matchedRoutes[c.req.routeIndex];
  return routesAfter(c).some(({ method, path }) => method === own?.method && path === own.path);
}

/** Merging in what middleware has set is slow, so it is done only where some has run. */
function keepingHeaders(answer: Answering): Answering {
  return async (c) => {
    const response = await answer(c);
    if (c.req.routeIndex === 0) return response;
    for (const [name, value] of response.headers) {
      if (name === "content-type" || !c.res.headers.has(name)) c.header(name, value);
    }
    return c.newResponse(response.body, { status: response.status as StatusCode });
  };
}

async function answer(route: Route, c: Context, services: Services): Promise<Response> {
  try {
    const reply = await route.handle(await readCall(route, c, services), servicesFor(c, services));
    if (!("answer" in reply)) return reply;
    const text = JSON.stringify(reply.answer);
    countAnswer(c, services, text.length);
    if (route.deferred) return json(text, 202);
    return json(text, route.method === "post" && !reply.repeat ? 201 : 200);
  } catch (error) {
    const refusal = refusalFor(error);
    if (STATUS_OF[refusal.code] >= 500) services.core.onError(error);
    return problem(refusal);
  }
}

function noSuchRoute(): Response {
  return problem(
    new Refusal("not-found", `No route has this method and path. ${API_ROOT}/openapi.json lists them.`),
  );
}

function logged({ onRequest }: Services, route: Route | null, handler: Answering): Answering {
  if (!onRequest) return handler;
  return async (c) => {
    const began = performance.now();
    const response = await handler(c);
    const ms = Math.round(performance.now() - began);
    const match = route && matchIdOf(c);
    onRequest({ method: c.req.method, route: route?.path ?? null, status: response.status, ms, match }, c);
    return response;
  };
}
