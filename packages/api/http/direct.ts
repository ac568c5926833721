import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import { Refusal } from "../../match/index.ts";

const LOOPBACK = /^(?:localhost|(?:::ffff:)?127(?:\.\d+){3}|::1|\[::1\])$/;
const PROXY_HEADER = /forwarded|^via$|-ip$/;

/** Refuses all but this machine's own programs and the site's own pages. A tunnel connects from loopback too. */
export function requireDirect(c: Context): void {
  const { incoming } = (c.env ?? {}) as Partial<HttpBindings>;
  const { hostname, origin } = new URL(c.req.url);
  const headers = c.req.header();
  const isLocal = LOOPBACK.test(incoming?.socket.remoteAddress ?? "") && LOOPBACK.test(hostname);
  // Unless it is told to, nginx adds no header, but it speaks HTTP/1.0.
  const isProxied =
    incoming?.httpVersion === "1.0" || Object.keys(headers).some((name) => PROXY_HEADER.test(name));
  const isForeign =
    [headers.origin, headers.referer].some((page) => page && !`${page}/`.startsWith(`${origin}/`)) ||
    headers["sec-fetch-site"]?.endsWith("-site");
  if (!isLocal || isProxied || isForeign)
    throw new Refusal(
      "not-allowed",
      "This is shown only on the server's own machine, with no proxy or tunnel between.",
    );
}
