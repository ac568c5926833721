import { type Context, Hono, type MiddlewareHandler } from "hono";
import { matchedRoutes } from "hono/route";
import type { StatusCode } from "hono/utils/http-status";
import { Refusal, STATUS_OF } from "../../match/index.ts";
import { matchIdOf, readCall } from "./call.ts";
import { json, preflight, problem, refusalFor } from "./respond.ts";
import type { Route } from "./route.ts";
import { API_ROOT, countAnswer } from "./route.ts";
import { type Services, servicesFor } from "./services.ts";

type Answering = (c: Context) => Promise<Response>;

/** These routes under /api/v1. No work goes on after an answer, so they run on Lambda as they do on a server. */
export function mountRoutes(routes: readonly Route[], services: Services): Hono {
  const handlerOf = (route: Route | null, answer: Answering): Answering =>
    keepingHeaders(logged(services, route, answer));
  const notFound = handlerOf(null, async () => noSuchRoute());
  // A parent app never calls this one's `notFound`. Its own routes under the same root still get their turn.
  const unknown: MiddlewareHandler = (c, next) => (hasLaterRoute(c) ? next() : notFound(c));
  const app = new Hono({ strict: false }).notFound(notFound);
  const offered = routes.filter(({ guard }) => guard !== "admin" || services.adminKey);
  addLast(app, [
    ...offered.map((route) => ({
      method: route.method,
      path: API_ROOT + route.path.replaceAll(/\{(\w+)\}/g, ":$1"),
      handler: handlerOf(route, (c) => answer(route, c, services)),
    })),
    { method: "OPTIONS", path: `${API_ROOT}/*`, handler: handlerOf(null, async () => preflight()) },
    { method: "ALL", path: `${API_ROOT}/*`, handler: unknown },
  ]);
  return app;
}

/** Hono runs handlers in the order that they were added, so `use` puts these behind each new middleware. */
function addLast(app: Hono, last: { method: string; path: string; handler: MiddlewareHandler }[]): void {
  const add = (routes: typeof last): void => {
    for (const { method, path, handler } of routes) app.on(method, path, handler);
  };
  const use: (...args: never[]) => unknown = app.use;
  add(last);
  app.use = (...args: unknown[]) => {
    const others = app.routes.filter(({ handler }) => !last.some((route) => route.handler === handler));
    Object.assign(app, { routes: [], router: new Hono().router });
    add(others);
    use(...(args as never[]));
    add(last);
    return app;
  };
}

function hasLaterRoute(c: Context): boolean {
  return matchedRoutes(c).some(
    ({ path }, index) =>
      index > c.req.routeIndex && path.includes(`${API_ROOT}/`) && !path.endsWith(`${API_ROOT}/*`),
  );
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
