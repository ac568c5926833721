import type { Flaw } from "../games/game.ts";
import { type ErrorCode, TurnlogError } from "./error.ts";
import { pause, retryPause, withAbort } from "./timing.ts";

const RETRY_FOR_MS = 30_000;
const TIMEOUT_MS = 20_000;
const FILE_TYPES = /^(text\/(csv|plain)|application\/x-ndjson)/;
const TAKES_CREATE_KEY = /^\/(matches|leagues|leagues\/.+\/next|lobby|scores\/.+|matches\/.+\/join)$/;

export interface ConnectionOptions {
  /** How long to keep retrying a request that was lost or met a busy server. 30 seconds by default. */
  retryForMs?: number | undefined;
  /** How long one try may take, beyond its `wait`. 20 seconds by default. */
  timeoutMs?: number | undefined;
  /** For a server that has one. It goes only with the requests that may need it. */
  createKey?: string | undefined;
  /** Of a game's own words, such as `ru`. It goes only with the requests whose answers hold them. */
  language?: string | undefined;
  fetch?: typeof fetch | undefined;
}

export interface CallOptions extends Pick<ConnectionOptions, "retryForMs"> {
  signal?: AbortSignal | undefined;
}

/** For a read whose answer holds a game's own words. */
export interface WordedOptions extends CallOptions, Pick<ConnectionOptions, "language"> {}

export interface CommandOptions extends CallOptions {
  /** The idempotency key. One is drawn for each command: pass your own to repeat it after a restart. */
  key?: string | undefined;
}

export interface Call extends CommandOptions, WordedOptions {
  method?: "POST" | "PATCH" | "DELETE";
  path: string;
  query?: Record<string, unknown>;
  body?: object | undefined;
  token?: string | undefined;
  /** Whether the answer holds a game's own words. */
  worded?: boolean;
  /** Whether the answer is to leave the match out. */
  minimal?: boolean | undefined;
  /** Whether the answer is a file, to be given as text. */
  file?: boolean;
}

/** A random idempotency key. `crypto.randomUUID` is missing on pages served over plain HTTP. */
export function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
}

/** Sends requests to one server. Every POST carries a key, so any of them is safe to send again. */
export class Transport {
  readonly server: string;
  readonly #options: ConnectionOptions;

  constructor(server: string, options: ConnectionOptions = {}) {
    this.server = server.trim().replace(/(\/api\/v1)?\/*$/, "");
    this.#options = options;
    if (!/^https?:\/\//i.test(this.server) || !URL.canParse(this.server)) {
      throw new TurnlogError(
        "invalid-link",
        `"${server}" isn't a server's address, such as http://127.0.0.1:8787.`,
      );
    }
  }

  async send<Answer>(call: Call): Promise<Answer> {
    const keyed = call.method === "POST" ? { ...call, key: call.key ?? newKey() } : call;
    let giveUpAt: number | undefined;
    for (let failures = 0; ; failures++) {
      try {
        return await this.#try<Answer>(keyed);
      } catch (error) {
        if (!(error instanceof TurnlogError)) throw error;
        // An earlier try may have done the deleting.
        if (call.method === "DELETE" && failures > 0 && error.code === "not-found")
          return undefined as Answer;
        if (!error.transient) throw error;
        giveUpAt ??= Date.now() + (call.retryForMs ?? this.#options.retryForMs ?? RETRY_FOR_MS);
        const ms = retryPause(failures, error.retryAfterMs);
        if (Date.now() + ms > giveUpAt) throw error;
        await pause(ms, call.signal);
      }
    }
  }

  #try<Answer>(call: Call): Promise<Answer> {
    const { method, path, body, token, key, signal, file, worded, language = this.#options.language } = call;
    const query: Record<string, unknown> = { ...call.query, ...(worded && { language }) };
    const given = Object.entries(query).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, `${value}`]],
    );
    const url = `${this.server}/api/v1${path}${given.length > 0 ? `?${new URLSearchParams(given)}` : ""}`;
    const { fetch: send = fetch, timeoutMs = TIMEOUT_MS, createKey } = this.#options;
    const headers = {
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(key && { "Idempotency-Key": key }),
      ...(call.minimal && { Prefer: "return=minimal" }),
      // `fetch` would throw on a key typed in another alphabet, which is simply a wrong one.
      ...(createKey &&
        TAKES_CREATE_KEY.test(path) && {
          "Turnlog-Create-Key": createKey.trim().replace(/[^ -~]/g, "?"),
        }),
    };
    const init = { method: method ?? "GET", headers, body: body ? JSON.stringify(body) : null };
    return withAbort(signal, async (controller) => {
      const timer = setTimeout(() => controller.abort(), timeoutMs + Number(query.wait ?? 0) * 1000);
      try {
        const response = await send(url, { ...init, signal: controller.signal });
        const text = await response.text();
        const isFile = file && response.ok && FILE_TYPES.test(response.headers.get("Content-Type") ?? "");
        return (isFile ? text : this.#read(response, text)) as Answer;
      } catch (cause) {
        signal?.throwIfAborted();
        if (cause instanceof TurnlogError) throw cause;
        const message = `Can't reach ${this.server}. Check the address, your connection and that the server is running.`;
        throw new TurnlogError("unreachable", message, { cause });
      } finally {
        clearTimeout(timer);
      }
    });
  }

  #read({ ok, status, headers }: Response, text: string): unknown {
    if (status === 204) return undefined;
    const json = parseObject(text);
    if (ok && json) return json;
    const particulars = { status, retryAfterMs: parseRetryAfter(headers.get("Retry-After")) };
    if (json?.code && json.detail)
      throw new TurnlogError(json.code, json.detail, { ...particulars, errors: json.errors });
    const message = `The answer from ${this.server} (status ${status}) isn't Turnlog's. Check the address, and any proxy between.`;
    throw new TurnlogError("unexpected-answer", message, particulars);
  }
}

function parseObject(text: string): { code?: ErrorCode; detail?: string; errors?: Flaw[] } | null {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === "object" ? value : null;
  } catch {
    return null;
  }
}

function parseRetryAfter(header: string | null): number | undefined {
  if (!header) return undefined;
  const ms = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return ms > 0 ? ms : undefined;
}
