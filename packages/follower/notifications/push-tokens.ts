import { LRUCache } from "lru-cache";
import * as z from "zod";
import type { Core } from "../../core/index.ts";
import type { Runtime } from "../../machine/index.ts";
import { hashText } from "../../machine/index.ts";
import { privateKeyOf } from "./push-keys.ts";

/** Tokens are kept in the store, so that every server and every Lambda instance sends the same one. */
const PUSH_TOKENS = "push-tokens";
/** Apple asks for a new token at most once an hour. One is valid for twelve. */
const REUSE_MS = 6 * 60 * 60 * 1000;
/** A subscriber chooses the audience, so audiences share the 4,096 rows that this many hex digits can name. */
const ROW_DIGITS = 3;
const MOST_REMEMBERED = 256;

const tokenSchema = z.object({ claims: z.string(), authorization: z.string(), renewAt: z.number() });
type Token = z.infer<typeof tokenSchema>;

export interface Claims {
  /** The push service's origin. */
  audience: string;
  subject: string;
  publicKey: string;
}

const remembered = new WeakMap<Core, LRUCache<string, Token, Claims>>();

/** The `Authorization` header of a push (VAPID, RFC 8292). */
export async function pushAuthorization(core: Core, claims: Claims): Promise<string> {
  const tokens =
    remembered.get(core) ??
    new LRUCache<string, Token, Claims>({
      max: MOST_REMEMBERED,
      ignoreFetchAbort: true,
      fetchMethod: (hash, _stale, { context }) => storedOrNew(core, hash, context),
    });
  remembered.set(core, tokens);
  const hash = hashText(`${claims.audience} ${claims.subject} ${claims.publicKey}`);
  const forceRefresh = (tokens.peek(hash)?.renewAt ?? Number.POSITIVE_INFINITY) <= core.now();
  return (await tokens.forceFetch(hash, { context: claims, forceRefresh })).authorization;
}

async function storedOrNew({ store: { side }, now }: Runtime, hash: string, claims: Claims): Promise<Token> {
  const key = hash.slice(0, ROW_DIGITS);
  const read = async (): Promise<Token | undefined> => {
    const stored = tokenSchema.safeParse(await side.get(PUSH_TOKENS, key)).data;
    return stored?.claims === hash && stored.renewAt > now() ? stored : undefined;
  };
  const stored = await read();
  if (stored) return stored;
  const { audience, subject, publicKey } = claims;
  const privateKey = await privateKeyOf(side, publicKey);
  if (!privateKey) throw new Error("The store has lost the push key that a browser subscribed with.");
  const { getVapidHeaders } = await import("web-push");
  const { Authorization } = getVapidHeaders(audience, subject, publicKey, privateKey, "aes128gcm");
  const token = { claims: hash, authorization: Authorization, renewAt: now() + REUSE_MS };
  if (await side.putIfAbsent(PUSH_TOKENS, key, token)) return token;
  // Another process may have got there first.
  const rival = await read();
  if (!rival) await side.put(PUSH_TOKENS, key, token);
  return rival ?? token;
}
