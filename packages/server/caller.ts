import { isIP } from "node:net";
import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import ipaddr from "ipaddr.js";

/** Where a proxy that is named by nothing but `--trust-proxy` may be: on this machine or a private network. */
export const NEARBY = ["127.0.0.0/8", "::1", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7"];

const PLAIN_HOST = /^[\w.:[\]-]+$/;

export interface Callers {
  addressOf(c: Context): string;
  /** The site's address as the caller typed it. */
  originOf(c: Context): string;
}

/** Tells who is calling. `proxies` are the addresses and ranges whose forwarding headers are believed. */
export function callersBehind(proxies: readonly string[]): Callers {
  const trusted = { proxy: proxies.map(parseRange) };
  const peerOf = (c: Context): string => (c.env as HttpBindings).incoming.socket.remoteAddress ?? "";
  // A caller can send these headers too, so only the last value, the proxy's own, counts.
  const forwarded = (c: Context, header: string): string | undefined => {
    const peer = peerOf(c);
    if (proxies.length === 0 || !peer || ipaddr.subnetMatch(ipaddr.process(peer), trusted) !== "proxy")
      return undefined;
    return c.req.header(header)?.split(",").at(-1)?.trim();
  };
  return {
    addressOf(c: Context): string {
      // Some proxies add the caller's port.
      const address = forwarded(c, "x-forwarded-for")?.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
      return address && isIP(address) ? address : peerOf(c);
    },
    originOf(c: Context): string {
      // The scheme only shapes the caller's own links, so a tunnel needs no flag to get it right.
      const scheme = c.req.header("x-forwarded-proto")?.startsWith("https") ? "https" : "http";
      const hosts = [forwarded(c, "x-forwarded-host"), new URL(c.req.url).host];
      return `${scheme}://${hosts.find((host) => host && PLAIN_HOST.test(host)) ?? "localhost"}`;
    },
  };
}

/** An address, or a range such as 10.0.0.0/8. Throws on anything else. */
export function parseRange(text: string): [ipaddr.IPv4 | ipaddr.IPv6, number] {
  return ipaddr.parseCIDR(text.includes("/") ? text : `${text}/${isIP(text) === 4 ? 32 : 128}`);
}
