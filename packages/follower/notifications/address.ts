import ipaddr from "ipaddr.js";

const LOCAL_NAME = /^[^.]+$|\.(localhost|local|localdomain|internal|lan|home\.arpa)$/;

/** Tells whether the operator has let requests go to a URL's host. */
export type Allowance = (url: URL) => boolean;

/** Each entry is a host, which allows any of its ports, or `host:port`. */
export function allowing(hosts: readonly string[] = []): Allowance {
  const allowed = new Set(hosts.map(parseHost));
  return ({ hostname, port, protocol }) =>
    allowed.has(hostname) || allowed.has(`${hostname}:${port || (protocol === "https:" ? 443 : 80)}`);
}

function parseHost(entry: string): string {
  const bare = entry.trim().replace(/^https?:\/\/|\/$/gi, "");
  const [, host = "", port] =
    /^(\[.+\]|[^:/@?#*]+)(?::(\d{1,5}))?$/.exec(ipaddr.IPv6.isValid(bare) ? `[${bare}]` : bare) ?? [];
  if (!URL.canParse(`http://${host}:${port ?? 80}`)) {
    throw new TypeError(`"${entry}" can't be a webhook host. Give a host or host:port, like chat.corp:8065.`);
  }
  const { hostname } = new URL(`http://${host}`);
  return port ? `${hostname}:${Number(port)}` : hostname;
}

/**
 * Why nothing may be sent to a URL, or null. It looks no name up, since the answer could change: where a name
 * leads is checked at each connection.
 */
export function whyRefused(address: string, isAllowed: Allowance): string | null {
  const url = URL.canParse(address) ? new URL(address) : null;
  if (!url || !/^https?:$/.test(url.protocol)) return "Give a whole URL that starts with https://";
  if (isAllowed(url)) return null;
  const wayOut = "Use a public https:// URL, or ask whoever runs this server to allow the host";
  if (url.protocol !== "https:") return `This URL isn't HTTPS. ${wayOut}`;
  return isPublic(url.hostname) ? null : `This host isn't public. ${wayOut}`;
}

export function isPublic(hostname: string): boolean {
  const host = hostname.replace(/^\[|\]$|\.+$/g, "");
  return ipaddr.isValid(host) ? ipaddr.parse(host).range() === "unicast" : !!host && !LOCAL_NAME.test(host);
}
