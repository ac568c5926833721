import type { Context, Hono } from "hono";
import type { Services } from "./services.ts";

const senders = new WeakMap<Request, Context>();

const senderOf = (c: Context): Context => senders.get(c.req.raw) ?? c;

/** A relayed request passes the app's own middleware, and counts against the address of the caller behind it. */
export function withRelay(app: Hono, services: Services): Services {
  return {
    ...services,
    addressOf: (c) => services.addressOf(senderOf(c)),
    originOf: (c) => services.originOf(senderOf(c)),
    async relay(c, request) {
      senders.set(request, c);
      return app.fetch(request, c.env);
    },
  };
}
