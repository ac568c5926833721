import { createHash, timingSafeEqual } from "node:crypto";
import type { Context } from "hono";
import { Refusal } from "../../match/index.ts";

export const CREATE_KEY_HEADER = "Turnlog-Create-Key";

/** What every HTTP client can put in a header unchanged. */
const SENDABLE = /^[!-~]([ -~]*[!-~])?$/;

/** The keys of whoever runs the server. */
export interface Keys {
  /** Creating, the lobby, its open seats and the scores then need it, in the header `Turnlog-Create-Key`. */
  createKey?: string | undefined;
  /** As a bearer token, it deletes matches and leagues and reads the metrics. Without it those routes don't exist. */
  adminKey?: string | undefined;
}

/** The keys without the spaces around them, or an error that quotes neither. */
export function checkKeys(given: Keys): Keys {
  const [createKey, adminKey] = [given.createKey?.trim(), given.adminKey?.trim()];
  for (const [name, key] of Object.entries({ create: createKey, admin: adminKey })) {
    if (key !== undefined && !SENDABLE.test(key))
      throw new Error(`The ${name} key is empty or isn't ASCII. \`openssl rand -hex 16\` makes a good one.`);
  }
  if (adminKey && adminKey === createKey)
    throw new Error("The admin key must differ from the create key, or whoever may create could delete.");
  return { createKey, adminKey };
}

export function requireCreateKey({ createKey }: Keys, c: Context): void {
  const sent = c.req.header(CREATE_KEY_HEADER);
  if (!createKey || isSameSecret(sent ?? "", createKey)) return;
  const cause = sent ? "That isn't this server's create key" : "This needs the server's create key";
  const wayOut = `Ask whoever runs it, and send the key as \`${CREATE_KEY_HEADER}\` or give it to --create-key`;
  throw new Refusal("create-key-required", `${cause}. ${wayOut}.`);
}

export function requireAdminKey({ adminKey }: Keys, token: string): void {
  if (!adminKey || !isSameSecret(token, adminKey))
    throw new Refusal("token-invalid", "That isn't this server's admin key.");
}

/** Hashed first, so that the time taken tells nothing of the secret, not even its length. */
export function isSameSecret(sent: string, secret: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(sent), digest(secret));
}
