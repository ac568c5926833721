import dns from "node:dns/promises";
import type { Agent } from "node:http";
import { checkServerIdentity, type PeerCertificate } from "node:tls";
import { HttpsProxyAgent } from "https-proxy-agent";
import { getProxyForUrl } from "proxy-from-env";
import { isPublic } from "./address.ts";

/** The proxy in `HTTPS_PROXY`, unless the URL is plain HTTP or `NO_PROXY` names its host. */
export function proxyFor(target: URL): URL | null {
  const proxy = process.env.https_proxy || process.env.HTTPS_PROXY;
  if (!proxy || target.protocol !== "https:" || !getProxyForUrl(target.href)) return null;
  // With no scheme it is plain HTTP, as curl has it.
  const address = proxy.includes("://") ? proxy : `http://${proxy}`;
  if (/^https?:/i.test(address) && URL.canParse(address)) return new URL(address);
  throw coded("BAD_HTTPS_PROXY", "HTTPS_PROXY must be a URL such as http://proxy.example.org:3128.");
}

/**
 * The proxy makes the connection, so the name is looked up here first. One that doesn't resolve here is left to the
 * proxy, since many networks that need one resolve no outside names.
 */
export async function refusePrivate(target: URL): Promise<void> {
  const found = await dns.lookup(bareHost(target), { all: true }).catch(() => []);
  if (found.some(({ address }) => !isPublic(address)))
    throw coded("PRIVATE_ADDRESS", "The host is a private IP address, or resolves to one.");
}

/** The signal ends a connection to the proxy that has no tunnel yet, which the request itself can't. */
export function agentThrough(proxy: URL, signal: AbortSignal): Agent {
  return new HttpsProxyAgent(proxy, { signal });
}

/** Left to itself, the agent checks the certificate of a bare IP address against the proxy's name. */
export function identityCheck(target: URL): typeof checkServerIdentity {
  return (_name: string, certificate: PeerCertificate) => checkServerIdentity(bareHost(target), certificate);
}

/** The agent would pass the proxy's refusal off as the receiver's, and a receiver's can end a subscription. */
export function proxyRefusal(status: number): Error {
  return coded(`PROXY_${status}`, `The proxy answered ${status}.`);
}

function bareHost({ hostname }: URL): string {
  return hostname.replace(/^\[|\]$/g, "");
}

/** The operator's log shows an error's code alone. */
function coded(code: string, message: string): Error {
  return Object.assign(new Error(message), { code });
}
