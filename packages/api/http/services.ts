import type { Context } from "hono";
import type { Core } from "../../core/index.ts";
import type { Asker } from "../../referee/index.ts";
import type { Boards } from "../boards.ts";
import type { Health } from "../health.ts";
import type { Keys } from "./keys.ts";
import { type Limiter, networkOf } from "./limiter.ts";
import type { Entrance, Relay } from "./relay.ts";

/** The longest that any request is held, in seconds. */
export const MAX_WAIT = 20;

/** One answered request. It holds no token, invitation, query or body. */
export interface RequestLine {
  method: string;
  /** The route's pattern, such as `/matches/{id}/moves`, or null if none matched. */
  route: string | null;
  status: number;
  ms: number;
  match: string | null;
}

/** What the routes need from wherever they run. */
export interface Services extends Keys {
  core: Core;
  health: Health;
  limiter: Limiter;
  /** The cap on `wait`, in seconds. */
  maxWait: number;
  /** The site's address, for links. */
  originOf(c: Context): string;
  /** The caller's network address, for rate limits. */
  addressOf(c: Context): string;
  /** Hosts, or `host:port`, that a subscription may name even if they are private or on plain HTTP. */
  allowWebhookHosts?: readonly string[] | undefined;
  boards?: Boards | undefined;
  /** Set while games are being worked on, to tell one loading of them from the next. */
  revision?: string | undefined;
  /** Whether the follower can send mail. */
  mail?: boolean | undefined;
  /** Wakes the follower for what may have a new subscription or request to sign in. On AWS the side table's stream does. */
  onSubscribe?: ((id: string) => void) | undefined;
  /** The metrics as Prometheus reads them. On AWS they are CloudWatch's instead. */
  readMetrics?: (() => Promise<string>) | undefined;
  /** Where the MCP tools' requests enter. False switches them off. */
  mcp?: Entrance | false | undefined;
  /** Sends requests on behalf of a caller, if that can be done. Mounting the routes sets it. */
  relayFor?: ((c: Context) => Relay | null) | undefined;
  onRequest?: ((line: RequestLine, c: Context) => void) | undefined;
}

/** The services for one request, whose core knows who is asking. */
export function servicesFor(c: Context, services: Services): Services {
  const asker: Asker = {
    name: () => networkOf(services.addressOf(c)),
    signal: () => c.req.raw.signal,
    mayExhibit: () => services.limiter.allows("exhibition", services.addressOf(c)),
  };
  return { ...services, core: { ...services.core, asker } };
}
