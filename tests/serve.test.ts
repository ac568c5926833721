import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json, text } from "node:stream/consumers";
import { describe, expect, it, onTestFinished } from "vitest";
import { RATES } from "../packages/api/http/limiter.ts";
import { SECURITY_HEADERS } from "../packages/api/http/security-headers.ts";
import { remoteApi } from "../packages/api/testing/harness.ts";
import { NIM, refusalOf, TAKE_ONE } from "../packages/api/testing/matches.ts";
import { mailbox } from "../packages/follower/notifications/testing/mailbox.ts";
import { eventually } from "../packages/follower/notifications/testing/receiver.ts";
import { startDynalite } from "../packages/log/testing/dynalite.ts";
import { ROOT, serve, turnlog } from "./support/server.ts";

async function running(options = {}) {
  const server = await serve({ store: "memory", ...options });
  onTestFinished(() => server.stop());
  return { server, api: remoteApi(server.url) };
}

/** `fetch` won't send another Host, or a path with dots in it. */
function raw(server, path, { body, ...options } = {}) {
  return new Promise((resolve, reject) => {
    request({ host: "127.0.0.1", port: server.port, path, ...options }, resolve)
      .on("error", reject)
      .end(body);
  });
}

async function inviteLink(server, headers) {
  const { seats } = await json(
    await raw(server, "/api/v1/matches", { method: "POST", headers, body: JSON.stringify(NIM) }),
  );
  return seats[1].link;
}

it("compresses a league for a caller that takes it so", async () => {
  const { server, api } = await running();
  const entrants = Array.from({ length: 50 }, (_, index) => ({ name: `Entrant ${index}` }));
  const terms = { title: "Cup", type: "nim", clock: { secondsPerMove: 60 }, system: "round-robin", entrants };
  const { league } = (await api.post("/leagues", terms)).body;
  const { headers, body } = await api.get(`/leagues/${league.id}`);
  expect([headers.get("content-encoding"), body.entrants]).toEqual(["gzip", league.entrants]);
  expect(await json(await raw(server, `/api/v1/leagues/${league.id}`))).toEqual(body);
});

it("starts the links in a mail with its own address, whatever the request says", async () => {
  const { mails, settings } = await mailbox();
  const flags = ["--smtp-url", settings.smtpUrl, "--mail-from", settings.from];
  const { server, api } = await running({ store: undefined, flags });
  const { key } = (await api.post("/profiles")).body;
  const headers = { Host: "evil.example", "X-Forwarded-Proto": "https", Authorization: `Bearer ${key}` };
  const ask = (path) =>
    raw(server, path, { method: "POST", headers, body: '{"email": "ann@example.org"}' }).then(text);
  await ask("/api/v1/me/subscriptions");
  await eventually(() => expect(mails).toHaveLength(1));
  await api.post(mails[0].links[0].split("/api/v1")[1]);
  await ask("/api/v1/sign-ins");
  await eventually(() => expect(mails).toHaveLength(2));
  expect(mails.flatMap(({ links }) => links).map((link) => new URL(link).origin)).toEqual(
    Array(4).fill(server.url),
  );
  expect((await api.post("/sign-ins/use", { code: mails[1].links[0].split("=")[1] })).status).toBe(201);
});

it("answers a held request on Ctrl-C, exits cleanly, and has the match after a restart", async () => {
  const { server, api } = await running({ store: undefined });
  const match = await api.start(NIM);
  const held = match.post(1, "moves?wait=20", { move: TAKE_ONE });
  await api.get(`${match.path}/events?after=4&wait=20`);
  expect(await server.halt("SIGINT")).toBe(0);
  expect((await held).status).toBe(201);
  expect(server.output()).toBe(`Turnlog is ready at ${server.url}\n`);
  await server.resume();
  expect((await match.move(2, TAKE_ONE)).body.match.state.heaps).toEqual([7, 9, 9]);
});

describe("a server that can't start says why in one line", () => {
  const oneLine = (pattern) => ({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(new RegExp(`^turnlog: .*${pattern}.*\\n$`)),
  });

  it("with its port taken, or its folder locked", async () => {
    const { server } = await running({ store: undefined });
    expect(await turnlog(["serve", "--store", "memory", "--port", `${server.port}`])).toEqual(
      oneLine("is taken.*--port"),
    );
    expect(await turnlog(["serve", "--store", server.store, "--port", "0"])).toEqual(
      oneLine("in use.*--store"),
    );
  });

  it("with its table missing", async () => {
    const { env, close } = await startDynalite();
    onTestFinished(close);
    expect(
      await turnlog(["serve", "--port", "0"], { env: { ...env, TURNLOG_STORE: "dynamodb:absent" } }),
    ).toEqual(oneLine("absent"));
  });

  it("with its games missing, before it makes a data folder", async () => {
    const cwd = mkdtempSync(join(tmpdir(), "turnlog-"));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    expect(await turnlog(["serve", "--port", "0", "--games", "chess.js"], { cwd })).toEqual(
      oneLine("chess.js.*no such file"),
    );
    expect(readdirSync(cwd)).toEqual([]);
  });

  it.each([
    ["--mail-from", ["--smtp-url", "smtp://127.0.0.1:1"]],
    [
      "--public-url",
      ["--smtp-url", "smtp://127.0.0.1:1", "--mail-from", "games@example.org", "--trust-proxy"],
    ],
  ])("when mail lacks %s", async (lacking, flags) => {
    expect(await turnlog(["serve", "--store", "memory", ...flags])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(lacking),
    });
  });

  it.each([["--port", "http"], ["--colour"], ["--public-url", "example.org"]])(
    "and exits 2 when called with %s",
    async (...flags) => {
      expect(await turnlog(["serve", ...flags])).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(flags[0]),
      });
    },
  );
});

it("serves the site with its security headers, deep links included, and no other file", async () => {
  const { server, api } = await running();
  const page = await fetch(`${server.url}/m/${crypto.randomUUID()}`);
  for (const [name, value] of Object.entries(SECURITY_HEADERS)) expect(page.headers.get(name)).toBe(value);
  const html = await page.text();
  expect([page.status, page.headers.get("cache-control")]).toEqual([200, "no-cache"]);
  expect(html).toContain(`content="${server.url}/`);
  const script = await fetch(server.url + /src="(\/assets\/[^"]+)"/.exec(html)[1]);
  expect(Object.fromEntries(script.headers)).toMatchObject({
    "content-encoding": "gzip",
    "cache-control": expect.stringContaining("immutable"),
  });
  expect(
    (await raw(server, "/", { headers: { "If-None-Match": page.headers.get("etag") } })).statusCode,
  ).toBe(304);
  for (const path of ["/assets/gone.js", "/../turnlog.js", "/..%2Fturnlog.js"])
    expect((await raw(server, path)).statusCode).toBe(404);
  expect(refusalOf(await api.get("/nothing"))).toBe("404 not-found");
});

it("gives a file of the site whole, compressed or not, and not again to a browser that has it", async () => {
  const { server } = await running();
  const get = (headers, path = "/reference.html") => fetch(server.url + path, { headers });
  const built = readFileSync(join(ROOT, "dist/site/reference.html"), "utf8");
  for (const [accepted, used] of [
    ["br, gzip", "gzip"],
    ["identity", null],
    ["gzip", "gzip"],
  ]) {
    const answer = await get({ "Accept-Encoding": accepted });
    const { headers } = answer;
    expect([headers.get("content-encoding"), headers.get("vary")]).toEqual([used, "Accept-Encoding"]);
    expect(await answer.text()).toBe(built);
    expect((await get({ "If-None-Match": headers.get("etag") })).status).toBe(304);
    expect((await get({ "If-None-Match": headers.get("etag") }, "/preview.png")).status).toBe(200);
  }
  expect((await get({}, "/reference.html.gz")).status).toBe(404);
});

it("answers 404 to a path that is no page, and gives a browser the site to say so", async () => {
  const { server } = await running();
  const statusOf = async (path) => (await fetch(server.url + path)).status;
  for (const path of [
    "/",
    "/?lang=ru",
    "/me",
    "/lobby/",
    "/organise",
    "/reference",
    "/m/cut",
    "/l/a.b",
    "/p/a",
  ])
    expect(await statusOf(path), path).toBe(200);
  for (const path of ["/healthz", "/metrics", "/me/too", "/lobbyist", "/m/", "/assets", "/api/v1/metrics"])
    expect(await statusOf(path), path).toBe(404);
  const page = await fetch(`${server.url}/healthz`, { headers: { Accept: "text/html,*/*" } });
  expect([page.status, await page.text()]).toEqual([404, expect.stringContaining('<div id="app">')]);
});

it("refuses a body past the limit that comes with no length", async () => {
  const { server } = await running();
  const options = { method: "POST", headers: { "Transfer-Encoding": "chunked" } };
  expect((await raw(server, "/api/v1/matches", { ...options, body: JSON.stringify(NIM) })).statusCode).toBe(
    201,
  );
  expect(
    (await json(await raw(server, "/api/v1/matches", { ...options, body: " ".repeat(70_000) }))).code,
  ).toBe("too-large");
});

describe("links", () => {
  it("use the address that the caller used", async () => {
    const { server } = await running();
    const elsewhere = { Host: "laptop.test:8787", "X-Forwarded-Host": "other.test" };
    expect(await inviteLink(server, elsewhere)).toMatch(/^http:\/\/laptop\.test:8787\/m\//);
    expect(await inviteLink(server, { Host: "tunnel.test", "X-Forwarded-Proto": "https" })).toMatch(
      /^https:\/\/tunnel\.test\/m\//,
    );
    expect(await text(await raw(server, "/", { headers: { Host: 'a"b.test' } }))).not.toContain('a"b');
  });

  it("keep the public address's path, which a request may come with or without", async () => {
    const { server } = await running({ flags: ["--public-url", "https://host.test/play/games"] });
    expect(await inviteLink(server, {})).toMatch(/^https:\/\/host\.test\/play\/games\/m\//);
    const [, script] = /src="(\/play\/games\/assets\/[^"]+)"/.exec(await text(await raw(server, "/")));
    for (const path of [script, "/play/games/api/v1/health"])
      expect((await raw(server, path)).statusCode).toBe(200);
  });

  it("use the public address where there is one", async () => {
    const { server } = await running({ env: { TURNLOG_PUBLIC_URL: "https://games.test/" } });
    expect(await inviteLink(server, {})).toMatch(/^https:\/\/games\.test\/m\//);
  });
});

it.each([
  ["no proxy", { env: { TURNLOG_TRUST_PROXY: "false" } }, true],
  ["another proxy", { flags: ["--trust-proxy", "127.0.0.2"] }, true],
  ["this proxy", { flags: ["--trust-proxy"] }, false],
])(
  "with %s configured, callers who claim new addresses are told apart only if it forwards them",
  async (_, options, shared) => {
    const { api } = await running({ ...options, rateLimit: true });
    const claiming = (n) =>
      api.post("/matches", {}, { headers: { "X-Forwarded-For": `192.0.2.1, 198.51.100.${n % 250}` } });
    const statuses = new Set();
    // The bucket refills as they come, so send until it must be empty.
    const perMs = RATES.create.address / 60_000;
    for (
      let sent = 0, began = Date.now();
      sent < RATES.create.address + 50 + (Date.now() - began) * perMs;
      sent += 50
    ) {
      for (const { status } of await Promise.all(Array.from({ length: 50 }, (_, n) => claiming(sent + n))))
        statuses.add(status);
    }
    expect(statuses.has(429)).toBe(shared);
  },
);
