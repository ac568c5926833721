import { domainToASCII } from "node:url";
import * as z from "zod";
import { hashText } from "../../../machine/index.ts";

const SCHEME = "mailto:";
const MAILBOX = "mailbox-";

/**
 * One address as a `mailto:` URL, which is how a subscription holds it. Null if it is anything else.
 * It may be pasted as `Ann <ann@example.org>`, and its domain may be in any script.
 */
export function mailUrl(text: string): string | null {
  const [, local, domain = ""] =
    /^(?:[^<>@]*<|mailto:)?([^<>@]+)@([^\s<>@/\\?#%]+)>?$/i.exec(text.trim()) ?? [];
  const address = `${local}@${domainToASCII(domain)}`;
  // A bare name or an IP address would be a machine on the mail server's own network.
  return local && z.regexes.html5Email.test(address) && /\.[a-z][^.@]+$/.test(address)
    ? SCHEME + address
    : null;
}

export function isMailUrl(url: string): boolean {
  return url.startsWith(SCHEME);
}

export function addressIn(url: string): string {
  return url.slice(SCHEME.length);
}

/** What stands for an address in rows and looks, whatever its case. */
export function mailboxOf(url: string): string {
  return MAILBOX + hashText(url.toLowerCase()).slice(0, 32);
}

export function isMailbox(id: string): boolean {
  return id.startsWith(MAILBOX);
}
