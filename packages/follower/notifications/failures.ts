import type { DeliveryFailure } from "../../match/index.ts";
import { AddressRefused, MailFailed, NoAnswer, type Received, SEND_MS } from "./outgoing.ts";
import { type Progress, toldSoFar } from "./progress.ts";

const FIRST_PAUSE_MS = 1_000;
const HOUR_MS = 60 * 60 * 1000;
/** About three days of failures, after which the subscription ends. */
export const MOST_ATTEMPTS = 84;
/** Spread over a day and a half, so that the subscriber has time to see the failure and mend it. */
export const MOST_REFUSALS = 8;
/** The 4xx that mean "not now". */
const PASSING = [408, 409, 423, 425, 429];

/** A try that didn't get a 2xx: the receiver's answer, or why there was none. */
export type Failed = Received | { error: unknown };

/** What the subscriber is shown. It never quotes an error, which could name the URL or describe the server's network. */
export function describeFailure(failed: Failed, now: number, isMail = false): DeliveryFailure {
  const date = new Date(now).toISOString();
  if ("status" in failed)
    return { date, status: failed.status, detail: `The receiver answered ${failed.status}.` };
  if (isMail) {
    const what = failed.error instanceof AddressRefused ? "refused the address" : "didn't take the mail";
    return { date, status: null, detail: `The mail server ${what}.` };
  }
  const detail =
    failed.error instanceof NoAnswer
      ? `The receiver didn't answer within ${SEND_MS / 1000} seconds.`
      : "The receiver couldn't be reached.";
  return { date, status: null, detail };
}

/** The system's name for an error, such as `ECONNREFUSED`, or what a mail server said, for the operator's log. */
export function codeOf(failed: Failed): string | undefined {
  if ("error" in failed && failed.error instanceof MailFailed) return failed.error.message;
  const code =
    "error" in failed && failed.error instanceof Error && "code" in failed.error && failed.error.code;
  return typeof code === "string" ? code : undefined;
}

/** The progress after a failure, or null if the subscription ends. `jitter` is from 0 to 1. */
export function afterFailure(
  before: Progress,
  failed: Failed,
  { isPush, isMail, now, jitter }: { isPush: boolean; isMail?: boolean; now: number; jitter: number },
): Progress | null {
  const { status = 0, retryAfterSeconds = 0 }: Partial<Received> = "status" in failed ? failed : {};
  // Push services answer 404 for a subscription that has expired (RFC 8030).
  if (status === 410 || (status === 404 && isPush)) return null;
  const attempts = before.attempts + 1;
  const refused =
    "error" in failed
      ? failed.error instanceof AddressRefused
      : status >= 400 && status < 500 && !PASSING.includes(status);
  const refusals = refused ? (before.refusals ?? 0) + 1 : 0;
  // The mail server is the operator's, so its being down is no reason to end anyone's subscription.
  if ((attempts >= MOST_ATTEMPTS && !isMail) || refusals >= MOST_REFUSALS) return null;
  const pause =
    refusals > 0
      ? Math.min(FIRST_PAUSE_MS * 8 ** (refusals - 1), 24 * HOUR_MS)
      : Math.min(Math.max(FIRST_PAUSE_MS * 2 ** (attempts - 1), retryAfterSeconds * 1000), HOUR_MS);
  // Up to a tenth more spreads out the retries of a receiver's many subscribers.
  const nextTry = Math.ceil(now + pause * (1 + jitter / 10));
  const silent = "error" in failed && failed.error instanceof NoAnswer;
  const lastFailure = describeFailure(failed, now, isMail);
  return {
    ...toldSoFar(before),
    attempts,
    refusals,
    nextTry,
    lastFailure,
    ...(silent && { pace: "silent" }),
  };
}
