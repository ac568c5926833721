import type { Runtime } from "../../../machine/index.ts";
import type { Sleep } from "../../sleep.ts";
import { LEASE_MS, releaseLease, takeLease } from "../progress.ts";

/** Microsoft 365 allows three. */
export const SMTP_CONNECTIONS = 2;

const PAUSE_MS = 250;
/** With the sending, it must fit in the lease that the feed holds. */
const TRIES = 12;

/** Runs `send` as one of the connections that all processes on a store share. Null if none came free. */
export async function withConnection<Value>(
  { store: { side }, now }: Runtime,
  sleep: Sleep,
  send: () => Promise<Value>,
): Promise<Value | null> {
  for (let tries = 0; tries < TRIES; tries++) {
    for (let index = 0; index < SMTP_CONNECTIONS; index++) {
      const connection = { match: "smtp", id: String(index), from: 0 };
      if ((await takeLease(side, connection, now(), now() + LEASE_MS)) === null)
        return send().finally(() => releaseLease(side, connection));
    }
    await sleep(PAUSE_MS);
  }
  return null;
}
