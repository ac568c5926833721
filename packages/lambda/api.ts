import { Hono, type MiddlewareHandler } from "hono";
import { handle, type LambdaContext, type LambdaEvent } from "hono/aws-lambda";
import type { Boards } from "../api/boards.ts";
import { Health } from "../api/health.ts";
import { Limiter } from "../api/http/limiter.ts";
import { mountRoutes } from "../api/http/mount.ts";
import { problem } from "../api/http/respond.ts";
import type { Route } from "../api/http/route.ts";
import { MAX_WAIT, type RequestLine, type Services } from "../api/http/services.ts";
import { move } from "../api/routes/move.ts";
import { getEvents, getMatch } from "../api/routes/reading.ts";
import { Refusal } from "../match/index.ts";
import { deployedCore, type HandlerOptions } from "./core.ts";
import { EDGE_HEADERS, isFromEdge } from "./edge.ts";
import { readApiSettings } from "./environment.ts";
import { fitAnswer } from "./fit.ts";

const logAndFit: MiddlewareHandler = async (c, next) => {
  const began = performance.now();
  await next();
  const fitted = await fitAnswer(c.res, c.req.header("accept-encoding") ?? null);
  // Unset first, or a refusal would inherit the headers of the download that it replaces.
  c.res = undefined;
  c.res = fitted;
  const { route = null, match = null }: Partial<RequestLine> = c.get("line") ?? {};
  const ms = Math.round(performance.now() - began);
  const line: RequestLine = { method: c.req.method, route, match, status: c.res.status, ms };
  // Polls are nine requests in ten, and one that went well says nothing.
  if (route === getEvents.path && line.status === 200) return;
  // Lambda's console would put a prefix before the JSON.
  process.stdout.write(`${JSON.stringify({ requestId: c.env.lambdaContext.awsRequestId, ...line })}\n`);
};

type Handler = (event: LambdaEvent, context?: LambdaContext) => Promise<object>;

// Nearly every request polls or moves, so a cold start loads those routes alone, and the rest when one is called.
const USUAL_PATH = /^\/api\/v1\/matches\/[^/]+(\/events|\/moves)?$/;

/** The API behind the Router. A bundle has no files to read, so your own boards come as text. */
export function apiHandler({
  games,
  boards,
}: HandlerOptions & { boards?: Boards | undefined } = {}): Handler {
  const settings = readApiSettings();
  const core = deployedCore(settings, games);
  const services: Services = {
    core,
    health: new Health(core),
    limiter: new Limiter(true),
    maxWait: Math.min(settings.maxWait, MAX_WAIT),
    allowWebhookHosts: settings.allowWebhookHosts,
    mail: settings.mail,
    ...settings.keys,
    originOf: () => settings.publicUrl,
    addressOf: (c) => c.req.header(EDGE_HEADERS.address) ?? "",
    onRequest: (line, c) => c.set("line", line),
  };

  const onlyFromEdge: MiddlewareHandler = async (c, next) => {
    if (isFromEdge(c.req.raw, settings.edgeSecret)) return next();
    return problem(
      new Refusal("not-allowed", "Send requests to the site's address, not to this function's."),
    );
  };

  function handlerOf(routes: readonly Route[], given: Services): Handler {
    const app = mountRoutes(new Hono({ strict: false }).use(logAndFit, onlyFromEdge), routes, given);
    // Every answer is UTF-8 or compressed. The adapter would take JSON Lines for binary and grow it by a third.
    return handle(app, { isContentTypeBinary: () => false });
  }

  const usual = handlerOf([getEvents, getMatch, move], services);
  let whole: Promise<Handler> | undefined;
  return async (event, context) => {
    if ("rawPath" in event && USUAL_PATH.test(event.rawPath) && event.requestContext.http.method !== "DELETE")
      return usual(event, context);
    whole ??= Promise.all([import("../api/routes/index.ts"), import("./boards.ts")]).then(
      ([{ ROUTES }, { BUILT_IN_BOARDS }]) =>
        handlerOf(ROUTES, { ...services, boards: { ...BUILT_IN_BOARDS, ...boards } }),
    );
    return (await whole)(event, context);
  };
}
