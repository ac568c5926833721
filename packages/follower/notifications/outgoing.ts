/** The longest that a receiver may take, from the look-up of its name to the head of its answer. */
export const SEND_MS = 15_000;

/** A POST to a subscriber, or a mail if its URL is a `mailto:`. */
export interface Outgoing {
  url: string;
  headers: Record<string, string>;
  body: string | Uint8Array;
}

export interface Received {
  status: number;
  retryAfterSeconds?: number | undefined;
}

/** The receiver's time ran out. */
export class NoAnswer extends Error {}

/** Its message is for the operator's log, and holds no address. */
export class MailFailed extends Error {}

/** The fault is the address's own, and not the sender's or the mail server's. */
export class AddressRefused extends MailFailed {}

/** Rejects if no answer came. The signal cuts it short. */
export type Send = (request: Outgoing, signal: AbortSignal) => Promise<Received>;
