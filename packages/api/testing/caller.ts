import { Hono } from "hono";
import { type CoreOptions, createCore } from "../../core/index.ts";
import { Health } from "../health.ts";
import { Limiter } from "../http/limiter.ts";
import { mountRoutes } from "../http/mount.ts";
import type { Services } from "../http/services.ts";
import { ROUTES } from "../routes/index.ts";

export interface Send {
  body?: unknown;
  token?: string;
  key?: string;
  headers?: Record<string, string>;
}

/** Requests to an API through any `fetch`. A string or bytes go as they are, and anything else as JSON. */
export function caller(send: (path: string, init: RequestInit) => Response | Promise<Response>) {
  async function request(method: string, path: string, { body, token, key, headers }: Send = {}) {
    const raw = typeof body === "string" || body instanceof Uint8Array;
    const response = await send(`/api/v1${path}`, {
      method,
      body: body === undefined ? null : raw ? (body as BodyInit) : JSON.stringify(body),
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(key && { "Idempotency-Key": key }),
        ...headers,
      },
    });
    const text = await response.text();
    const json = /^application\/(problem\+)?json\b(?!l)/.test(response.headers.get("content-type") ?? "");
    return {
      status: response.status,
      headers: response.headers,
      text,
      body: json ? JSON.parse(text) : undefined,
    };
  }

  /** A match by its id. `tokens` are by seat from 0, and seats in `post` and `read` count from 1. */
  function at(id: string, tokens: string[]) {
    const path = `/matches/${id}`;
    const post = (seat: number, action: string, body?: unknown, more: Send = {}) =>
      request("POST", `${path}/${action}`, { body, token: tokens[seat - 1], ...more });
    return {
      id,
      path,
      tokens,
      post,
      move: (seat: number, move: unknown, more = {}) => post(seat, "moves", { move, ...more }),
      read: async (seat = 0) => (await request("GET", path, { token: tokens[seat - 1] })).body,
      async log() {
        const records = [];
        for (let more = true; more; ) {
          const { body } = await request("GET", `${path}/events?after=${records.length}`);
          records.push(...body.events);
          more = body.more;
        }
        return records;
      },
    };
  }

  /** Creates a match and, unless told not to, uses its invitations. */
  async function start(body: object, { join = true } = {}) {
    const created = await request("POST", "/matches", { body });
    if (created.status !== 201) throw new Error(created.text);
    const { match, seats, host } = created.body;
    const tokens = [];
    for (const { token, invite } of seats) {
      const joined =
        invite && join && (await request("POST", `/matches/${match.id}/join`, { body: { invite } }));
      tokens.push(joined ? joined.body.token : token);
    }
    return { ...at(match.id, tokens), seats, host };
  }

  return {
    request,
    get: (path: string, more?: Send) => request("GET", path, more),
    post: (path: string, body?: unknown, more?: Send) => request("POST", path, { body, ...more }),
    at,
    start,
  };
}

/** A new process with the routes alone, as on Lambda: no follower, and no held requests. */
export function bareApi(options: CoreOptions, services: Partial<Services> = {}) {
  const core = createCore(options);
  const app = mountRoutes(new Hono({ strict: false }), ROUTES, {
    core,
    health: new Health(core),
    limiter: new Limiter(false),
    maxWait: 0,
    originOf: () => "http://localhost",
    addressOf: () => "",
    ...services,
  });
  return { ...caller((path, init) => app.request(path, init)), app, core };
}
