import { createECDH, randomBytes, randomUUID } from "node:crypto";
import { inspect } from "node:util";
import ece from "http_ece";
import { describe, expect, it } from "vitest";
import { ROUTES } from "../packages/api/routes/index.ts";
import { bareApi } from "../packages/api/testing/caller.ts";
import { createFollower, mailboxOf } from "../packages/follower/index.ts";
import { bids } from "../packages/games/testing/format-2.ts";
import { memoryStore } from "../packages/log/memory.ts";
import { hashText } from "../packages/machine/index.ts";

const KEY = randomUUID();
const browser = { keys: createECDH("prime256v1"), auth: randomBytes(16) };
const push = {
  endpoint: "https://push.example.org/send",
  keys: { p256dh: browser.keys.generateKeys("base64url"), auth: browser.auth.toString("base64url") },
};

const GAMES = [
  {
    when: "Only Forward, until the deal",
    body: { type: "only-forward", options: { width: 6, height: 32 } },
    setups: [{ rows: [11, 12, 13, 14, 15, 10] }, { rows: [3, 1, 4, 1, 5, 9] }],
    plays: false,
  },
  {
    when: "an x- match, all through play",
    body: { type: "x-ships", options: { prepare: "finish", first: 2 } },
    setups: [{ fleet: "in the northern bay" }, { fleet: "off the cape" }],
    plays: true,
  },
  {
    when: "a public game, with a plan or none",
    body: { type: "nim", options: { heaps: [77, 88], first: 2 }, clock: { secondsPerMove: 86_400 } },
    setups: [
      {
        lines: [
          [
            { heap: 0, take: 41 },
            { heap: 1, take: 52 },
          ],
        ],
      },
      { lines: [] },
    ],
    plans: true,
  },
  {
    when: "a private game, with a sealed move",
    body: { type: "acme.bids", options: { bonus: true } },
    setups: [{ bonus: 1 }, { bonus: 2 }],
    plays: true,
  },
];

/**
 * Seat 1 hides a setup or a plan, and then everyone else tries every route. Time and chance are fixed, so two runs differ
 * only in that setup. Returns all that the others saw, and every secret that the match holds.
 */
async function spyOn({ body, plays, plans }, setup) {
  const store = memoryStore();
  let drawn = 0;
  const entropy = (bytes) => hashText(`${KEY} ${drawn++}`).slice(0, 2 * bytes);
  const [seen, logged, notified] = [[], [], []];
  const routes = new Set();
  const onRequest = ({ ms: _ms, ...line }) => {
    logged.push(JSON.stringify(line));
    routes.add(`${line.method.toLowerCase()} ${line.route}`);
  };
  const api = bareApi(
    {
      store,
      games: [bids],
      entropy,
      now: () => 1_800_000_000_000,
      onError: (error) => logged.push(inspect(error)),
    },
    { onRequest, mail: true, adminKey: `${KEY} admin`, readMetrics: async () => "" },
  );
  const send = async ({ url, headers, body }) => {
    const pushed = url === push.endpoint;
    const text = pushed
      ? ece.decrypt(Buffer.from(body), {
          version: "aes128gcm",
          privateKey: browser.keys,
          authSecret: browser.auth,
        })
      : body;
    notified.push(`${url} ${text} ${pushed ? "" : JSON.stringify(headers)}`);
    return { status: 200 };
  };
  const follower = createFollower(api.core, {
    send,
    mail: { smtpUrl: "", from: "", publicUrl: "http://localhost" },
  });

  const { match, seats, host } = (
    await api.post("/matches", { ...body, seats: ["me", "open"] }, { key: KEY })
  ).body;
  const path = `/matches/${match.id}`;
  async function hide(action, body) {
    expect((await api.post(`${path}/${action}`, body, { token: seats[0].token, key: "hide" })).status).toBe(
      201,
    );
  }
  if (!plans) await hide("prepare", { setup });

  const see = async (method, route, more = {}) => {
    const { status, headers, text, body } = await api.request(method, route, more);
    seen.push(`${method} ${route} ${status} ${[...headers]} ${text}`);
    await follower.look(match.id);
    return body;
  };
  await follower.look(match.id);
  expect((await see("GET", "/lobby")).matches).toHaveLength(1);
  const { token } = await see("POST", `${path}/join`);
  // Only whoever runs the server, by its log of requests, can tell that one of the two runs never plans.
  if (plans && setup.lines.length > 0) await hide("plan", setup).then(() => logged.pop());
  const url = "https://hooks.example.org/turnlog";
  for (const target of [{ url }, { url, format: "slack" }, { url, format: "teams" }, { push }]) {
    await see("POST", `${path}/subscriptions`, { token, body: target });
  }
  await api.post(`${path}/messages`, { text: "Ready" }, { token: seats[0].token });
  if (plays) await see("POST", `${path}/prepare`, { token, body: { setup: { bonus: 0 } } });
  // The two runs are dealt the same hand, and bid different cards from it.
  const hand = (await api.get(path, { token: seats[0].token })).body.state?.hand;
  if (hand) {
    const bidding = await api.post(
      `${path}/moves`,
      { move: { bid: hand[setup.bonus] } },
      { token: seats[0].token },
    );
    expect(bidding.status).toBe(201);
  }

  for (const who of [token, host, undefined, "seat_wrong"]) {
    const as = (body?, key?) => ({ token: who, body, key });
    for (const read of [
      "",
      "/events",
      "/events?after=99",
      "/export",
      "/export?format=csv&dialect=1c",
      "/subscriptions",
      "/invitation",
      "/positions/0",
      "/positions/1",
      "/history",
      "/score",
      "/plan",
    ]) {
      await see("GET", path + read, as());
    }
    await see("POST", `${path}/prepare`, as({ setup: { rows: [0] } }, "hide"));
    await see("POST", `${path}/moves`, as({ move: { column: 0, steps: 1 } }));
    await see("POST", `${path}/moves/batch`, as({ moves: [{ column: 0, steps: 1 }] }));
    await see("POST", `${path}/plan`, as({ lines: [] }, "hide"));
    await see("POST", `${path}/seats/1/computer`, as());
    await see("POST", `${path}/tie`, as({ accept: false }));
    await see("POST", `${path}/extend`, as({ seconds: 60 }));
    await see("POST", `${path}/label`, as({ kind: "bot" }));
    await see("POST", `${path}/undo/answer`, as({ accept: true }));
    await see("POST", `${path}/messages`, as({ text: "Where?" }));
    await see("DELETE", `${path}/subscriptions/none`, as());
    await see("DELETE", `${path}/rematch`, as());
    for (const action of ["undo", "hint", "rematch", "join"]) await see("POST", `${path}/${action}`, as());
  }
  for (const who of [token, host, undefined]) {
    for (const route of [path, `/leagues/${match.id}`]) await see("DELETE", route, { token: who });
    await see("GET", "/metrics", { token: who });
  }
  for (const secret of [`#seat=${token}`, `#host=${host}`, ""]) {
    const link = `http://localhost/m/${match.id}${secret}`;
    for (const name of ["read_match", "make_move"]) {
      const params = { name, arguments: { link, move: { column: 9, steps: 1 } } };
      await see("POST", "/mcp", { body: { jsonrpc: "2.0", id: 1, method: "tools/call", params } });
      // An answer repeats the link that it was asked with.
      seen.push(seen.pop().replaceAll(link, "LINK"));
    }
  }
  for (const route of ["/games", "/boards/none.js", "/health", "/scores/2048", "/openapi.json"])
    await see("GET", route);
  // The push key is the one answer that the server's own randomness decides.
  logged.push(JSON.stringify({ ...(await api.get("/server")).body, pushKey: null }));
  // A profile takes the opponent's seat, and tries every route of its own.
  const { key: spy, profile } = await see("POST", "/profiles", { key: `${KEY} spy` });
  await see("POST", "/me/matches", { token: spy, body: { match: match.id, token } });
  for (const route of ["/me", "/me/matches", `/profiles/${profile.id}`, path])
    await see("GET", route, { token: spy });
  const ownUrl = `${url}/profile`;
  const formats = ["webhook", "discord", "ntfy"].map((format) => ({ url: ownUrl, format }));
  for (const body of [...formats, { email: "spy@example.org" }])
    await see("POST", "/me/subscriptions", { token: spy, body });
  await follower.look(profile.id);
  for (const method of ["GET", "POST"]) {
    await see(method, /\/mail\/confirm\/\S+/.exec(notified.join(" "))[0]);
    await see(method, "/mail/unsubscribe/none");
  }
  await see("POST", "/sign-ins", { body: { email: "spy@example.org" } });
  await follower.look(mailboxOf("mailto:spy@example.org"));
  await see("POST", "/sign-ins/use", { body: { code: /#sign-in=([\w-]+)/.exec(notified.join(" "))[1] } });
  await api.post(`${path}/messages`, { text: "Still here" }, { token: seats[0].token });
  await see("GET", "/me/subscriptions", { token: spy });
  await see("DELETE", "/me/subscriptions/none", { token: spy });
  await see("PATCH", "/me", { token: spy, body: { name: "Spy" } });
  const { key: spare } = await see("POST", "/profiles");
  await see("POST", "/me/merge", { token: spy, body: { key: (await see("POST", "/profiles")).key } });
  await see("DELETE", "/me", { token: (await see("POST", "/me/reset", { token: spare })).key });
  // The spy's profile tries every route of a league too.
  await tryLeague(see, spy);
  // A move that the plan didn't foresee shows nothing of it either.
  if (plans) await see("POST", `${path}/moves`, { token: spy, body: { move: { heap: 0, take: 40 } } });
  // A host who is also the opponent resets the seat and takes it.
  let { invite } = await see("POST", `${path}/seats/1/reset`, { token: host });
  expect(invite === undefined).toBe(!!hand);
  if (hand) {
    await see("POST", `${path}/moves`, { token, body: { move: { knock: true } } });
    invite = "invite1_of_a_host_who_was_refused";
  }
  const usurper = await see("POST", `${path}/join`, { body: { invite } });
  await see("POST", `${path}/prepare`, {
    token: usurper.token,
    body: { setup: { rows: Array(6).fill(0) } },
    key: "hide",
  });
  await see("GET", path, { token: usurper.token });
  await see("POST", `${path}/host/reset`, { token: host, body: { chain: true } });

  const entries = await store.log.read(match.id, 1, 1000);
  const stored = JSON.stringify(entries.map(({ secret, nonce }) => [secret, nonce])).match(/[0-9a-f]{16,}/g);
  const commitment = entries.find(({ record }) => record.status === "prepare")?.record.payload.commitment;
  const sealed = entries.flatMap(({ record }) => record.payload.sealed ?? []);
  const sofar = { seen: [...seen], logged: [...logged], notified: [...notified] };
  await see("POST", `${path}/resign`, { token });
  return {
    ...sofar,
    routes,
    // A CSV escapes a plus sign that could start a formula.
    opaque: [
      ...(plans ? [] : [commitment]),
      ...sealed,
      ...sealed.map((text) => text.replace(/^\+/, "\\u002b")),
    ],
    afterwards: [...logged, ...notified],
    hidden: [
      ...stored,
      JSON.stringify(setup).slice(1, -1),
      KEY,
      seats[0].token,
      host,
      ...(hand ?? []).map((card) => `Bid ${card}`),
    ],
    credentials: [token, spy.slice(-32), ...(hand ? [] : [invite, usurper.token])],
  };
}

/** Runs a league of two, with one takeover. Returns the credentials and profiles that went into it. */
async function tryLeague(see, key) {
  const body = { title: "Cup", type: "nim", clock: { secondsPerMove: 60 }, system: "swiss", signUp: true };
  const { league, host, signUp } = await see("POST", "/leagues", { token: key, body });
  const path = `/leagues/${league.id}`;
  const [rival, heir] = [await see("POST", "/profiles"), await see("POST", "/profiles")];
  await see("GET", `${path}/invitation`, { token: signUp.invite });
  for (const token of [key, rival.key])
    await see("POST", `${path}/join`, { token, body: { invite: signUp.invite } });
  const [{ match }] = (await see("POST", `${path}/start`, { token: host })).league.fixtures;
  const { invite } = await see("POST", `${path}/entrants/2/reset`, { token: host });
  await see("POST", `${path}/join`, { token: heir.key, body: { invite } });
  const reads = [
    path,
    `${path}/export?table=results`,
    `${path}/invitations`,
    `${path}/running`,
    "/me/leagues",
    `/matches/${match}`,
  ];
  for (const token of [key, undefined]) {
    for (const read of [...reads, `/matches/${match}/events`, `/matches/${league.id}/events`])
      await see("GET", read, { token });
    await see("POST", `${path}/rulings`, { token, body: { match, winner: 1, note: "Mine" } });
    await see("POST", `${path}/entrants`, { token, body: { name: "Eve" } });
    for (const changed of [path, `${path}/entrants/1`]) await see("PATCH", changed, { token, body: {} });
    for (const action of ["entrants/2/withdraw", "entrants/2/reinstate", "cancel", "next"])
      await see("POST", `${path}/${action}`, { token });
  }
  const replaced = await see("POST", `${path}/host/reset`, { token: host });
  return {
    id: league.id,
    once: [host, signUp.invite, invite, replaced.host, rival.profile.id, heir.profile.id],
  };
}

it("a league shows no secret, and no profile, but once to its owner", async () => {
  const [store, seen] = [memoryStore(), []];
  const api = bareApi({ store });
  const see = async (method, route, more) => {
    const { text, body } = await api.request(method, route, more);
    seen.push(text);
    return body;
  };
  const { id, once } = await tryLeague(see, (await api.post("/profiles")).body.key);
  const entries = await store.log.read(id, 1, 100);
  const times = (secret) => seen.filter((text) => text.includes(secret)).length;
  expect(once.map(times)).toEqual([1, 1, 1, 1, 1, 1]);
  const stored = JSON.stringify(entries.map(({ secret, nonce }) => [secret, nonce]));
  expect(stored.match(/[0-9a-f]{16,}/g).filter(times)).toEqual([]);
  expect(once.slice(0, 4).filter((token) => stored.includes(token))).toEqual([]);
  expect(
    once.filter((secret) => JSON.stringify(entries.map(({ record }) => record)).includes(secret)),
  ).toEqual([]);
});

describe.each(GAMES)("in $when", (game) => {
  it("two matches that differ only in what is hidden look the same, commitments and seals aside", async () => {
    const [one, other] = [await spyOn(game, game.setups[0]), await spyOn(game, game.setups[1])];
    const shown = ({ seen, logged, notified, opaque }) =>
      [...seen, ...logged, ...notified.sort()].map((text) =>
        opaque.reduce((left, part) => left.replaceAll(part, ""), text),
      );
    for (const part of one.opaque) expect(other.opaque).not.toContain(part);
    expect(shown(one)).toEqual(shown(other));
    expect([...one.routes].sort()).toEqual(ROUTES.map(({ method, path }) => `${method} ${path}`).sort());
    for (const sign of ["match.turn", "match.message", "AdaptiveCard", '{"text"', push.endpoint])
      expect(one.notified.join()).toContain(sign);
    // By webhook, Slack, Teams and push to the seat, and by webhook, Discord, ntfy and mail to its profile.
    expect(one.notified.filter((text) => text.includes("Still here"))).toHaveLength(8);
  });

  it("no secret is in any answer, and none in a notification or log line even after the finish", async () => {
    const { seen, afterwards, hidden, credentials } = await spyOn(game, game.setups[0]);
    const leaks = (texts, secrets) => secrets.filter((secret) => texts.some((text) => text.includes(secret)));
    expect(leaks(seen, hidden)).toEqual([]);
    expect(leaks(afterwards, [...hidden, ...credentials])).toEqual([]);
    // Each of these was given once, to its owner.
    expect(credentials.map((secret) => seen.filter((text) => text.includes(secret)).length)).toEqual(
      credentials.map(() => 1),
    );
  });
});
