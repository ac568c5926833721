// Plain `fetch`, because the client's retries would hide the faults that these checks look for.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { UNROUTED_HEADER } from "../infra/unrouted-handler.ts";
import { CREATE_KEY_HEADER } from "../packages/api/http/keys.ts";
import { SECURITY_HEADERS } from "../packages/api/http/security-headers.ts";
import type { Created, Lobby, Match } from "../packages/client/index.ts";

const CREATE_KEY = process.env.TURNLOG_CREATE_KEY;
const REQUEST_MS = 30_000;
/** A new stream's first record can take a minute or more to reach its function. */
const FOLLOWER_MS = 180_000;

type Fetched = { status: number; headers: Headers; text: string };
type Seen = Match & { moves: unknown[]; you?: { player: number } };

/** Each throws what is wrong. The matches that they make are left finished. */
export const CHECKS: Record<string, (origin: string) => Promise<void>> = {
  async "the API reaches its store"(origin) {
    await call(origin, "/health", 200);
  },

  async "two seats play a match to its end"(origin) {
    const { path, tokens } = await startMatch(origin);
    let match = await call<Seen>(origin, path, 200);
    while (match.phase === "playing") {
      const body = { move: match.moves[0], after: match.last };
      const token = tokens[(match.turn[0] ?? 0) - 1];
      ({ match } = await call<{ match: Seen }>(origin, `${path}/moves`, 201, { token, body }));
    }
    const { events } = await call<{ events: { status: string }[] }>(origin, `${path}/events`, 200);
    need(events.at(-1)?.status === "finish", "the log doesn't end with `finish`");
  },

  async "a token arrives on a GET, and nobody gets another's answer"(origin) {
    const { path, tokens } = await startMatch(origin);
    for (const seat of [1, 2, 0, 1, 0, 2]) {
      const { you } = await call<Seen>(origin, path, 200, { token: tokens[seat - 1] });
      const answered = you?.player ?? 0;
      need(answered === seat, `${whoIs(seat)} got the answer for ${whoIs(answered)}`);
    }
    await call(origin, `${path}/resign`, 201, { token: tokens[0], body: {} });
  },

  async "an API 404 is JSON"(origin) {
    for (const path of ["/no-such-route", `/matches/${randomUUID()}`]) {
      const { code } = await call<{ code?: string }>(origin, path, 404);
      need(code === "not-found", `${path} gave no problem document`);
    }
  },

  async "a deep link loads, with its script and security headers"(origin) {
    const page = await request(`${origin}/m/${randomUUID()}`);
    need(page.status === 200, `the page's status is ${page.status}`);
    const source = /<script[^>]* src="(\/[^/"][^"]*)"/.exec(page.text)?.[1];
    need(source !== undefined, "the page isn't the site");
    const script = await request(new URL(source, origin).href);
    need(/javascript/.test(script.headers.get("content-type") ?? ""), `${source} isn't served as a script`);
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) {
      need(page.headers.get(name) === value, `${name} isn't "${value}"`);
    }
  },

  async "the follower lists an open match in the lobby"(origin) {
    const type = `x-smoke-${randomUUID().slice(0, 8)}`;
    const { match, host } = await call<Created>(origin, "/matches", 201, {
      body: { type, seats: ["me", "open"] },
    });
    let listed = false;
    for (const giveUpAt = Date.now() + FOLLOWER_MS; !listed && Date.now() < giveUpAt; await sleep(250)) {
      listed = (await call<Lobby>(origin, `/lobby?type=${type}`, 200)).matches.length > 0;
    }
    await call(origin, `/matches/${match.id}/resign`, 201, { token: host, body: {} });
    need(listed, `it wasn't listed within ${FOLLOWER_MS / 1000} seconds`);
  },
};

async function startMatch(origin: string): Promise<{ path: string; tokens: (string | undefined)[] }> {
  const body = { type: "nim", name: "Smoke test", kind: "bot", options: { heaps: [1, 2] } };
  const { match, seats } = await call<Created>(origin, "/matches", 201, { body });
  const path = `/matches/${match.id}`;
  const { token } = await call<{ token: string }>(origin, `${path}/join`, 201, {
    body: { invite: seats[1]?.invite },
  });
  return { path, tokens: [seats[0]?.token, token] };
}

/** A GET, or with a body a POST, whose answer must have this status, be JSON and forbid caching. */
async function call<Answer>(
  origin: string,
  path: string,
  status: number,
  { token, body }: { token?: string | undefined; body?: object } = {},
): Promise<Answer> {
  const response = await request(`${origin}/api/v1${path}`, {
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(CREATE_KEY && { [CREATE_KEY_HEADER]: CREATE_KEY }),
    },
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  });
  const type = response.headers.get("content-type") ?? "no type";
  need(/json/.test(type), `${path} answered ${response.status} with ${type}, not JSON`);
  const answer = JSON.parse(response.text);
  need(
    response.status === status,
    `${path} answered ${response.status}, not ${status}. ${answer.detail ?? ""}`,
  );
  need(response.headers.get("cache-control") === "no-store", `${path} may be cached`);
  return answer;
}

/** The body is read at once: one left unread would keep the process from ending. */
async function request(url: string, init: RequestInit = {}): Promise<Fetched> {
  const response = await fetch(url, { ...init, redirect: "manual", signal: AbortSignal.timeout(REQUEST_MS) });
  const text = await response.text();
  need(
    !response.headers.has(UNROUTED_HEADER),
    `the Router has no route for ${new URL(url).pathname}. Deploy again`,
  );
  return { status: response.status, headers: response.headers, text };
}

function whoIs(seat: number): string {
  return seat === 0 ? "a watcher" : `seat ${seat}`;
}

function need(holds: boolean, fault: string): asserts holds {
  if (!holds) throw new Error(fault);
}
