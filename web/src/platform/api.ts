import { signal } from "@preact/signals";
import { Client } from "../../../packages/client/client.ts";
import { type ErrorCode, TurnlogError } from "../../../packages/client/error.ts";
import type { ConnectionOptions } from "../../../packages/client/transport.ts";
import { siteAddress } from "./base.ts";
import { reader } from "./i18n.ts";
import { load, remembered } from "./storage.ts";

/** The `Date` header has whole seconds and arrives late, so a smaller difference means nothing. */
const NOTICEABLE_SKEW_MS = 3_000;
/** Kept, for a page that opens offline. */
const skewMs = remembered("skew", 0);

/** False while the match on screen can't be followed. */
export const connected = signal(true);

export const connection: ConnectionOptions = {
  // Someone is watching a button, and would rather be told than kept waiting.
  retryForMs: 6_000,
  get createKey(): string | undefined {
    return load("create-key");
  },
  get language(): string | undefined {
    return reader.language === "en" ? undefined : reader.language;
  },
  async fetch(...request: Parameters<typeof fetch>): Promise<Response> {
    const response = await fetch(...request);
    const difference = Date.parse(response.headers.get("Date") ?? "") - Date.now();
    if (Math.abs(difference) <= NOTICEABLE_SKEW_MS) skewMs.value = 0;
    else if (Math.abs(difference - skewMs.peek()) > 1_000) skewMs.value = difference;
    return response;
  },
};

export const client = new Client(siteAddress(), connection);

/** The time by the server's clock, which is the one that deadlines are set by. */
export function serverNow(): number {
  return Date.now() + skewMs.peek();
}

export function hasCode(error: unknown, ...codes: ErrorCode[]): boolean {
  return error instanceof TurnlogError && codes.includes(error.code);
}

/** A game's rules have thrown. The step wasn't stored, and the message names the method for their author. */
export function isGameFault(error: unknown): boolean {
  return hasCode(error, "internal-error") && /has a bug/.test(`${error}`);
}

/** True if the server itself said no. After any other failure a command may or may not have been stored. */
export function isRefusal(error: unknown): boolean {
  return (
    error instanceof TurnlogError &&
    !error.transient &&
    !hasCode(error, "unexpected-answer", "internal-error")
  );
}
