import type { SideTable } from "../../../log/store.ts";
import type { Runtime } from "../../../machine/index.ts";
import { hashText, signText } from "../../../machine/index.ts";
import type { Subscription } from "../subscriptions.ts";
import { codeFor } from "./links.ts";
import { inboxOf } from "./stops.ts";

/** Any of its keys is good, so processes may race to make the first, and a store may be copied into another. */
export const MAIL_KEYS = "mail-keys";

const KEY_BYTES = 32;
/**
 * The subscription's code, and then the inbox, signed by the server: a stranger may end the subscription as soon as
 * its confirmation is out. Release 0.2 sent the first part alone.
 */
const CODE = /^([0-9a-f-]{36}-[0-9a-f]{32})(?:-([0-9a-f]{32})([0-9a-f]{32}))?$/;

async function keysIn(side: SideTable): Promise<string[]> {
  return (await side.list(MAIL_KEYS)).map(({ value }) => String(value.key));
}

function sign(key: string, inbox: string): string {
  return signText(key, inbox).slice(0, 32);
}

export async function stopCode({ store: { side }, entropy }: Runtime, to: Subscription): Promise<string> {
  const [stored] = await keysIn(side);
  const key = stored ?? entropy(KEY_BYTES);
  if (!stored) await side.put(MAIL_KEYS, hashText(key).slice(0, 16), { key });
  const inbox = inboxOf(to.target.url);
  return `${codeFor(to, "unsubscribe")}-${inbox}${sign(key, inbox)}`;
}

/** Null if it is no such code. `inbox` is there only if this server signed it. */
export async function readStopCode(
  side: SideTable,
  code: string,
): Promise<{ own: string; inbox: string | undefined } | null> {
  const [, own, inbox, signature = ""] = CODE.exec(code) ?? [];
  if (!own) return null;
  const isSigned =
    inbox && (await keysIn(side)).some((key) => hashText(sign(key, inbox)) === hashText(signature));
  return { own, inbox: isSigned ? inbox : undefined };
}
