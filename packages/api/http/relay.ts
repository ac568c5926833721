import type { Context, Hono } from "hono";
import type { Services } from "./services.ts";

export type Relay = (request: Request) => Promise<Response>;

/** An app's `fetch`. */
export type Entrance = (request: Request, env: Context["env"]) => Response | Promise<Response>;

const senders = new WeakMap<Request, Context>();

const senderOf = (c: Context): Context => senders.get(c.req.raw) ?? c;

/** A relayed request passes all the middleware that its caller's own would, and counts against that caller's address. */
export function withRelay(app: Hono, services: Services): Services {
  function relayFor(c: Context): Relay | null {
    // Under another app's `route`, this one's `fetch` would go round that app's guards.
    const isOwn = app.routes.some((route) => route === c.req.matchedRoutes[c.req.routeIndex]);
    const enter = services.mcp ?? (isOwn && app.fetch);
    if (!enter) return null;
    return async (request) => {
      senders.set(request, c);
      return enter(request, c.env);
    };
  }
  return {
    ...services,
    addressOf: (c) => services.addressOf(senderOf(c)),
    originOf: (c) => services.originOf(senderOf(c)),
    relayFor,
  };
}
