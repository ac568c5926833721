import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { RATES } from "../../packages/api/http/limiter.ts";
import { assistant } from "../../packages/api/testing/assistant.ts";
import { EDGE_HEADERS } from "../../packages/lambda/edge.ts";
import { fetchFunction, urlEvent } from "./events.ts";
import { EDGE_SECRET, type Functions, localFunctions, PUBLIC_URL, throughEdge } from "./functions.ts";
import type { Lambda } from "./runtime.ts";

let functions: Functions;
let lambda: Lambda;
let api: ReturnType<typeof throughEdge>;

beforeAll(async () => {
  functions = await localFunctions();
  lambda = await functions.start("api");
  api = throughEdge(lambda);
});
afterAll(() => functions.close());

const fromEdge = { [EDGE_HEADERS.secret]: EDGE_SECRET };

test("the bundle runs on Node 24", () => {
  expect(lambda.version).toMatch(/^v24\./);
});

test("two instances referee a whole match of Only Forward between them", async () => {
  const first = await api.start({ type: "only-forward", options: { width: 3, height: 6 } });
  const seats = [first, throughEdge(await functions.start("api")).at(first.id, first.tokens)];
  expect((await seats[0].post(1, "prepare", { setup: { rows: [0, 1, 2] } })).status).toBe(201);
  let { match } = (await seats[1].post(2, "prepare", { setup: { rows: [1, 0, 0] } })).body;
  let mover = 0;
  while (match.phase === "playing") {
    [mover] = match.turn;
    const answer = await seats[mover - 1].move(mover, match.moves[0], { after: match.last });
    expect(answer.status).toBe(201);
    ({ match } = answer.body);
  }
  expect(match.result).toMatchObject({ winner: mover, reason: "rules" });
  const statuses = (await first.log()).map(({ status }) => status).join(" ");
  expect(statuses).toMatch(/^start join join prepare prepare deal (move )+finish$/);
});

test("links start with the public address, whatever host a request names", async () => {
  const headers = { "X-Forwarded-Host": "elsewhere.example" };
  const { body } = await api.post("/matches", { type: "nim" }, { headers });
  expect(body.seats[1].link).toBe(`${PUBLIC_URL}/m/${body.match.id}#invite=${body.seats[1].invite}`);
});

test("a body sent as `curl -d` sends it arrives whole", async () => {
  const headers = { "Content-Type": "application/x-www-form-urlencoded" };
  const { body } = await api.post("/matches", { type: "nim", name: "Алёна + 100%" }, { headers });
  expect(body.match.players[0].name).toBe("Алёна + 100%");
});

test("what is loaded on demand is in the bundle", async () => {
  const { body } = await api.get("/openapi.json");
  expect(body.paths).toHaveProperty(["/matches/{id}/moves"]);
});

test.each(["legacy", "auto"])("an assistant plays through two instances, in the %s mode", async (mode) => {
  const instances = [lambda, await functions.start("api")];
  let calls = 0;
  const fetch = (url, init) => fetchFunction(instances[calls++ % 2], new URL(url).pathname, init);
  const { use } = await assistant(PUBLIC_URL, { fetch, headers: fromEdge, mode });
  let told = await use("new_match", { type: "nim", seats: ["me", "computer:easy"] });
  while (!told.result) told = await use("make_move", { link: told.link, move: told.moves.at(-1) });
  expect([told.link, told.result.reason]).toEqual([expect.stringContaining(`${PUBLIC_URL}/m/`), "rules"]);
});

test("each built-in board is served compressed and for good", async () => {
  for (const { board } of (await api.get("/games")).body.games) {
    const answer = await fetchFunction(lambda, board, {
      headers: { ...fromEdge, "Accept-Encoding": "gzip" },
    });
    expect(Object.fromEntries(answer.headers)).toMatchObject({
      "content-encoding": "gzip",
      "cache-control": expect.stringContaining("immutable"),
    });
    expect(await answer.text()).toContain(" as default");
  }
});

test("a preflight has no body, and a wrong path is a problem document", async () => {
  expect(await api.request("OPTIONS", "/matches")).toMatchObject({ status: 204, text: "" });
  expect(await api.get("/nothing")).toMatchObject({ status: 404, body: { code: "not-found" } });
});

describe("a request that didn't come through the Router", () => {
  test.each([
    ["no secret", {}],
    ["a wrong secret", { [EDGE_HEADERS.secret]: "x".repeat(EDGE_SECRET.length) }],
    ["part of the secret", { [EDGE_HEADERS.secret]: EDGE_SECRET.slice(0, -1) }],
  ])("is refused with %s, and stores nothing", async (_, headers) => {
    const match = await api.start({ type: "nim" });
    const response = await fetchFunction(lambda, `/api/v1${match.path}/resign`, {
      method: "POST",
      headers: { ...headers, Authorization: `Bearer ${match.tokens[0]}` },
    });
    expect(response.headers.get("content-type")).toBe("application/problem+json");
    expect(await response.json()).toMatchObject({ status: 403, code: "not-allowed" });
    expect((await match.read()).phase).toBe("playing");
  });

  test("can't get in by an empty secret: the function won't start", async () => {
    await expect(functions.start("api", { TURNLOG_EDGE_SECRET: "" })).rejects.toThrow(
      "TURNLOG_EDGE_SECRET isn't set",
    );
  });
});

test("rates are counted by the address that the Router saw, not by X-Forwarded-For", async () => {
  const now = Date.now();
  async function create(address: string) {
    const headers = { ...fromEdge, [EDGE_HEADERS.address]: address, "X-Forwarded-For": randomUUID() };
    return (await lambda.invoke(await urlEvent("/api/v1/matches", { method: "POST", headers }), { now }))
      .statusCode;
  }
  const allowed = await Promise.all(
    Array.from({ length: RATES.create.address }, () => create("198.51.100.1")),
  );
  expect(new Set(allowed)).toEqual(new Set([400]));
  expect([await create("198.51.100.1"), await create("198.51.100.2")]).toEqual([429, 400]);
});

test("each request but a successful poll prints one JSON line, with no credential or body in it", async () => {
  const own = await functions.start("api");
  const match = await api.start({ type: "nim" });
  const headers = { ...fromEdge, Authorization: `Bearer ${match.tokens[0]}` };
  const body = JSON.stringify({ text: "private words" });
  await own.invoke(await urlEvent(`/api/v1${match.path}/messages`, { method: "POST", headers, body }), {
    awsRequestId: "one",
  });
  await own.invoke(await urlEvent(`/api/v1${match.path}/events`, { headers }), { awsRequestId: "poll" });
  await own.invoke(await urlEvent(`/api/v1/${match.seats[1].invite}`, { headers }), { awsRequestId: "two" });
  await own.invoke(await urlEvent(`/api/v1${match.path}`), { awsRequestId: "three" });

  await vi.waitUntil(() => own.printed.stdout.includes("three"), { timeout: 60_000 });
  const ms = expect.any(Number);
  const lines = own.printed.stdout.trim().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toEqual([
    { requestId: "one", method: "POST", route: "/matches/{id}/messages", match: match.id, status: 201, ms },
    { requestId: "two", method: "GET", route: null, match: null, status: 404, ms },
    { requestId: "three", method: "GET", route: null, match: null, status: 403, ms },
  ]);
  expect(own.printed.stderr).toBe("");
});

test("no request is held unless the setting allows it", async () => {
  expect((await api.get("/server")).body.maxWait).toBe(0);
  const patient = throughEdge(await functions.start("api", { TURNLOG_MAX_WAIT: "20" }));
  expect((await patient.get("/server")).body.maxWait).toBe(20);

  const match = await api.start({ type: "nim" });
  const poll = `${match.path}/events?after=${(await match.read()).last}&wait=20`;
  const held = patient.get(poll);
  expect((await api.get(poll)).body.events).toEqual([]);
  await match.move(1, { heap: 0, take: 1 });
  expect((await held).body.events).toMatchObject([{ status: "move" }]);
});

describe("an export", () => {
  test.each(["identity", "gzip"])("keeps its byte-order mark and Cyrillic as %s", async (encoding) => {
    const match = await api.start({ type: "x-long", name: "Алёна" });
    await match.move(1, { text: "ход ".repeat(2000) });
    const response = await fetchFunction(lambda, `/api/v1${match.path}/export?format=csv&dialect=1c`, {
      headers: { ...fromEdge, "Accept-Encoding": encoding },
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    expect(response.headers.get("content-encoding") ?? "identity").toBe(encoding);
    expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    expect(bytes.toString()).toContain("Алёна");
  });

  test("that escaping would push past Lambda's limit comes compressed, or is refused with the way out", async () => {
    const match = await api.start({ type: "x-quotes", seats: ["me"] });
    for (let moves = 0; moves < 60; moves++) await match.move(1, { text: '"'.repeat(30_000) });
    const plain = await api.get(`${match.path}/export`);
    expect(plain.body).toMatchObject({ code: "too-large", detail: expect.stringContaining("gzip") });
    const compressed = await api.get(`${match.path}/export`, { headers: { "Accept-Encoding": "gzip, br" } });
    expect(compressed.text.match(/"status":"move"/g)).toHaveLength(60);
  });
});
