import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { refTo } from "../../packages/api/openapi/json-schema.ts";
import { caller, testApi } from "../../packages/api/testing/harness.ts";
import { mailbox } from "../../packages/follower/notifications/testing/mailbox.ts";
import { builtInGames, nim } from "../../packages/games/index.ts";
import { bids } from "../../packages/games/testing/format-2.ts";
import { memoryStore, StoreUnavailable } from "../../packages/log/index.ts";
import { payloadSchemas, STATUS_OF } from "../../packages/match/index.ts";
import { publishedDocument } from "../../scripts/reference/document.ts";
import { until } from "../cli/testing/terminal.ts";
import { operationsOf, validatorOf } from "./testing/validator.ts";

const document = JSON.parse(JSON.stringify(publishedDocument()));
const operations = operationsOf(document.paths);
const faultsOf = validatorOf(document);
const seen = new Set<string>();
const NO_MATCH = `/matches/${randomUUID()}`;

/** An API that holds every answer, and every request that it takes, against the document. */
function checkedApi(options = {}) {
  const { app, store } = testApi(options);
  const api = caller(async (url, init) => {
    const response = await app.request(url, init);
    const { operationId, responses, requestBody } = operations.find(
      ({ path, method }) =>
        method === init.method.toLowerCase() &&
        new RegExp(`^/api/v1${path.replace(/{\w+}/g, "[^/]+")}(\\?|$)`).test(url),
    );
    const [where, text] = [`${operationId} ${response.status}`, await response.clone().text()];
    const { content, headers = {} } =
      responses[response.status] ?? expect.fail(`${where} isn't listed: ${text}`);
    const [type] = response.headers.get("content-type")?.split(";") ?? [];
    const value = type?.endsWith("/json") || type?.endsWith("+json") ? JSON.parse(text) : text;
    // The document says in words that this header takes `match` out, and nothing else may differ.
    const minimal = new Headers(init.headers).has("Prefer") ? [" must have required property 'match'"] : [];
    expect(content ? faultsOf(content[type].schema, value) : [...text], where).toEqual(minimal);
    for (const header of Object.keys(headers)) expect(response.headers.has(header), where).toBe(true);
    if (response.ok && init.body) {
      expect(faultsOf(requestBody.content["application/json"].schema, JSON.parse(init.body)), where).toEqual(
        [],
      );
    }
    const records = [value.event, ...(value.events ?? [])].map((record) => `record ${record?.status}`);
    for (const mark of [where, `${operationId} ${response.ok ? "" : "error"}`, value.code, ...records])
      seen.add(mark);
    return response;
  });
  /** Sends a request and then its repeat. */
  async function twice(path, body, token) {
    const more = { token, key: randomUUID() };
    const answers = [await api.post(path, body, more), await api.post(path, body, more)];
    expect(
      answers.map(({ status }) => status),
      path,
    ).toEqual([201, 200]);
    return answers[0].body;
  }
  return { ...api, twice, store };
}

async function startReceiver() {
  const received = [];
  const server = createServer(async (request, response) => {
    received.push({ headers: request.headers, body: await json(request) });
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { received, host: `127.0.0.1:${server.address().port}` };
}

async function playEveryGame() {
  const { host } = await startReceiver();
  const api = checkedApi({
    allowWebhookHosts: [host],
    games: [{ ...bids, board: new URL("../../template/board.tsx", import.meta.url) }],
  });
  for (const { rules, players } of builtInGames) {
    const seats = ["me", "computer:easy"].slice(0, players.min);
    const match = await api.start({ type: rules.type, seats, clock: { secondsPerMove: 3600 } });
    if (rules.type === "only-forward")
      await api.twice(`${match.path}/prepare`, { setup: { rows: Array(8).fill(0) } }, match.tokens[0]);
    await api.twice(`${match.path}/moves`, { move: (await match.read(1)).moves[0] }, match.tokens[0]);
    await api.twice(`${match.path}/undo`, {}, match.tokens[0]);
    if (rules.type === "nim") await api.twice(`${match.path}/hint`, undefined, match.tokens[0]);
    await match.post(1, "resign", undefined, { headers: { Prefer: "return=minimal" } });
    await match.log();
  }
  const own = await api.start({ type: "x-морской бой", options: { prepare: "finish", any: [1] } });
  for (const seat of [1, 2]) await own.post(seat, "prepare", { setup: { ships: [seat] } });
  await own.move(1, { shot: "a1" }, { next: 1 });
  await own.move(1, { shot: "a2" }, { finish: { winner: 1 } });
  await own.log();

  const { board } = (await api.get("/games")).body.games.at(-1);
  for (const path of [board.replace("/api/v1", ""), "/boards/none.js"]) await api.get(path);
  const hidden = await api.start({ type: "acme.bids", seats: ["me", "me", "me"] });
  for (const move of (await hidden.read(1)).moves.slice(-2).reverse()) await hidden.move(1, move);
  for (const seat of [2, 3]) await hidden.post(seat, "resign");
  await hidden.log();
  for (const read of ["positions/1", "positions/9", "history", "history?to=9"])
    await api.get(`${hidden.path}/${read}`);

  const ranked = await api.start({ type: "2048", options: { size: 3 } });
  await ranked.move(1, (await ranked.read()).moves[0]);
  await ranked.post(1, "resign");
  const { key, profile } = await api.twice("/profiles", { name: "Ann" });
  const adopted = await api.start({ type: "nim" });
  await api.twice("/me/matches", { match: adopted.id, token: adopted.tokens[0] }, key);
  await adopted.log();
  await api.twice("/matches", { type: "nim", seats: ["me", { seat: "invite", profile: profile.id }] }, key);
  const { id: sid } = await api.twice("/me/subscriptions", { url: `http://${host}/` }, key);
  for (const token of [key, "key_wrong"]) {
    for (const path of [
      "/me",
      "/me/subscriptions",
      "/me/matches",
      `/profiles/${token === key ? profile.id : "none"}`,
    ])
      await api.get(path, { token });
    await api.request("PATCH", "/me", { token, body: { name: "Anna" } });
    await api.request("DELETE", `/me/subscriptions/${sid}`, { token });
  }
  for (const purpose of ["confirm", "unsubscribe"])
    for (const method of ["GET", "POST"]) await api.request(method, `/mail/${purpose}/none`);
  await api.twice("/me/merge", { key: (await api.post("/profiles")).body.key }, key);
  const { key: newKey } = await api.twice("/me/reset", undefined, key);
  for (const token of [newKey, key]) await api.request("DELETE", "/me", { token });
  for (const path of ["/profiles", "/me/reset", "/me/merge", "/me/matches", "/me/subscriptions"])
    await api.post(path, "{");
  const timed = await api.start({ type: "nim", clock: { secondsPerMove: 3600, secondsInReserve: 60 } });
  await api.twice(`${timed.path}/extend`, { seconds: 60 }, timed.tokens[1]);
  for (const token of timed.tokens) await api.twice(`${timed.path}/tie`, {}, token);
  await timed.log();
  const open = await api.start({ type: "2048", openSeed: true });
  await api.twice(`${open.path}/moves/batch`, { moves: [(await open.read()).moves[0]] }, open.tokens[0]);
  await open.log();
  const table = await api.start({ type: "nim", seats: ["open", "open"] });
  await api.twice(`${table.path}/resign`, {}, (await table.post(0, "join")).body.token);
  await table.log();
  await until(async () => (await api.get("/scores/2048?size=3")).body.scores.length > 0);
  await until(async () => (await api.get("/lobby")).body.matches.length > 0);
  for (const path of ["/games", "/server", "/health", "/openapi.json"]) await api.get(path);
  await api.post("/mcp", { jsonrpc: "2.0", id: 1, method: "tools/list" });
  await api.post("/mcp", { jsonrpc: "2.0", method: "notifications/initialized" });
  await api.post("/mcp", {});
  for (const query of ["", "?format=csv", "?dialect=1c"]) await api.get(`${ranked.path}/export${query}`);
}

async function playBetweenPeople() {
  const { received, host } = await startReceiver();
  const api = checkedApi({ allowWebhookHosts: [host] });
  const created = await api.twice("/matches", { type: "nim", name: "Ann" });
  const [path, ann] = [`/matches/${created.match.id}`, created.seats[0].token];
  await api.get(`${path}/invitation`, { token: created.seats[1].invite });
  const { token: bob } = await api.twice(`${path}/join`, { invite: created.seats[1].invite, kind: "bot" });
  await api.twice(`${path}/label`, { name: "Bob" }, bob);
  const { id } = await api.twice(`${path}/subscriptions`, { url: `http://${host}/` }, bob);
  const lines = [[1, 2].map((heap) => ({ heap, take: 1 }))];
  await api.twice(`${path}/plan`, { lines }, bob);
  await api.get(`${path}/plan`, { token: bob });
  const unjoined = (await api.post("/matches", { type: "nim" })).body;
  await api.twice(`/matches/${unjoined.match.id}/seats/2/computer`, { level: "easy" }, unjoined.host);
  for (const [type, action, body, token] of [
    ["turn", "moves", { move: { heap: 0, take: 1 } }, ann],
    ["message", "messages", { text: "Oops" }, ann],
    ["undo-request", "undo", {}, ann],
    ["undo-request", "undo/answer", { accept: true }, bob],
    ["finished", "resign", undefined, ann],
    ["rematch", "rematch", undefined, ann],
  ]) {
    await api.twice(`${path}/${action}`, body, token);
    await until(() => received.some(({ body }) => body.type === `match.${type}`));
  }
  await api.get(`${path}/score`);
  await api.request("DELETE", `${path}/rematch`, { token: bob });
  await api.get(`${path}/subscriptions`, { token: bob });
  await api.request("DELETE", `${path}/subscriptions/${id}`, { token: bob });
  await api.twice(`${path}/seats/1/reset`, undefined, created.host);
  await api.twice(`${path}/host/reset`, undefined, created.host);
  await api.post(`${path}/seats/1/reset`, undefined, { token: ann });
  await api.get(`${path}/events`);

  for (const { headers, body } of received) {
    expect(faultsOf(refTo("Webhook"), body)).toEqual([]);
    for (const { name } of document.webhooks.match.post.parameters) expect(headers).toHaveProperty(name);
  }
}

async function runALeague() {
  const api = checkedApi();
  const terms = { title: "Cup", type: "nim", clock: { secondsPerMove: 60 }, system: "swiss", signUp: true };
  const { league, host, signUp } = await api.twice("/leagues", { ...terms, entrants: [{ name: "Ann" }] });
  const path = `/leagues/${league.id}`;
  await api.get(`${path}?after=1`);
  await api.get(`${path}/invitation`, { token: signUp.invite });
  await api.get(`${path}/invitations`, { token: host });
  for (const name of ["Bob", "Cid", "Dee", "Fay", "Gus"]) {
    const { key } = await api.twice("/profiles", { name });
    await api.twice(`${path}/join`, { invite: signUp.invite }, key);
    await api.get("/me/leagues", { token: key });
  }
  await api.request("PATCH", path, { token: host, body: { title: "Open" } });
  await api.request("PATCH", `${path}/entrants/2`, { token: host, body: { name: "Rob" } });
  await api.twice(`${path}/entrants`, { name: "Eve" }, host);
  const [{ match }] = (await api.twice(`${path}/start`, {}, host)).league.fixtures;
  await api.get(`${path}/running`);
  await api.twice(`${path}/entrants/2/reset`, undefined, host);
  await api.twice(`${path}/rulings`, { match, winner: null, note: "Agreed" }, host);
  await api.twice(`${path}/entrants/2/withdraw`, undefined, host);
  for (const action of ["entrants/2/reinstate", "cancel", "next", "host/reset"])
    await api.twice(`${path}/${action}`, undefined, host);
  for (const read of [path, `${path}/export`, `/matches/${match}`, `/matches/${match}/events`])
    await api.get(read);
  for (const { path, method } of operations.filter(({ path }) => path.includes("/leagues")))
    await api.request(method.toUpperCase(), path.replaceAll(/{\w+}/g, "9"), { token: "wrong" });
}

async function useMail() {
  const { mails, settings } = await mailbox();
  const api = checkedApi({ mail: settings });
  await api.twice("/me/subscriptions", { email: "ann@example.org" }, (await api.post("/profiles")).body.key);
  await until(() => mails.length > 0);
  const open = async (link) => {
    for (const method of ["GET", "POST"]) await api.request(method, link.split("/api/v1")[1]);
  };
  await open(mails[0].links[0]);
  for (const email of ["ann@example.org", "ann"]) await api.post("/sign-ins", { email });
  await until(() => mails.length > 1);
  const code = mails[1].links[0].split("#sign-in=")[1];
  await api.twice("/sign-ins/use", { code });
  await api.post("/sign-ins/use", { code });
  await open(mails[0].links[1]);
}

async function makeMistakes() {
  const { host } = await startReceiver();
  const api = checkedApi({ rateLimit: true, now: () => 1_800_000_000_000, allowWebhookHosts: [host] });
  const match = await api.start({ type: "nim" });
  // Each operation with no match, no token, a wrong token, the host's token, and a body that isn't JSON.
  for (const { path, method } of operations.filter(({ path }) => path.includes("{id}"))) {
    const send = (root, more) =>
      api.request(method.toUpperCase(), path.replace("/matches/{id}", root).replace(/{\w+}/, "9"), more);
    await send(NO_MATCH, { token: "wrong" });
    for (const token of [undefined, "wrong", match.host]) await send(match.path, { token });
    if (method === "post") await send(match.path, { token: match.tokens[0], body: "{" });
  }
  for (const path of ["/scores/none", "/lobby?cursor=%00", `${match.path}/events?after=99`])
    await api.get(path);
  await api.post("/matches", { type: "none" });
  await api.post("/matches", { type: "nim" }, { headers: { "Content-Encoding": "zip" } });
  await api.post("/matches", { type: "nim", name: "a".repeat(70_000) });
  await api.post(`${match.path}/join`, { invite: "wrong" });
  await match.move(2, { heap: 0, take: 1 });
  await match.move(1, { heap: 0, take: 9 });
  for (const take of [1, 2]) await match.post(1, "moves", { move: { heap: 0, take } }, { key: "one" });
  await match.move(2, { heap: 0, take: 1 }, { after: 1 });
  await match.post(1, "prepare", { setup: {} });
  await (await api.start({ type: "only-forward" })).post(1, "prepare", { setup: { rows: [] } });
  for (let count = 0; count < 30; count++)
    await match.post(1, "subscriptions", { url: `http://${host}/${count}` });
}

async function administer() {
  const api = checkedApi({ createKey: "create", adminKey: "admin" });
  const cup = { title: "Cup", type: "nim", clock: { secondsPerMove: 60 }, system: "swiss", signUp: true };
  const made = [];
  for (const headers of [{}, { "Turnlog-Create-Key": "create" }]) {
    made[0] = await api.post("/matches", { type: "nim" }, { headers });
    made[1] = await api.post("/leagues", cup, { headers });
  }
  for (const token of [undefined, "wrong", "admin"]) {
    await api.request("DELETE", `/matches/${made[0].body.match.id}`, { token });
    await api.request("DELETE", `/leagues/${made[1].body.league.id}`, { token });
    await api.get("/metrics", { token });
  }
}

async function breakTheServer() {
  const store = memoryStore();
  const own = { ...nim, rules: { ...nim.rules, type: "acme.nim" } };
  const first = testApi({ store, games: [own] });
  const [unloaded, { path }] = [await first.start({ type: "acme.nim" }), await first.start({ type: "nim" })];
  await checkedApi({ store }).get(unloaded.path);

  const reading = (change) =>
    checkedApi({
      store: {
        ...store,
        log: { ...store.log, read: async (...range) => (await store.log.read(...range)).map(change) },
      },
    });
  const withPayload = (fields) => (entry) => ({
    ...entry,
    record: { ...entry.record, payload: { ...entry.record.payload, ...fields } },
  });
  await reading(withPayload({ format: 99 })).get(path);
  await reading(withPayload({ players: "two" })).get(path);
  for (const error of [new StoreUnavailable("It is down."), new Error("A bug.")]) {
    const read = () => Promise.reject(error);
    await checkedApi({ store: { ...store, log: { ...store.log, read } } }).get("/health");
  }
}

test("real answers fit the document, for every operation, success, error code and record", async () => {
  await playEveryGame();
  await playBetweenPeople();
  await runALeague();
  await useMail();
  await administer();
  await makeMistakes();
  await breakTheServer();

  const due = [
    ...operations.flatMap(({ operationId, responses }) =>
      Object.keys(responses).flatMap((status) => {
        if (status < "300") return `${operationId} ${status}`;
        return status < "500" ? `${operationId} error` : [];
      }),
    ),
    ...Object.keys(STATUS_OF),
    ...Object.keys(payloadSchemas).map((status) => `record ${status}`),
  ];
  expect(
    due.filter((mark) => !seen.has(mark)),
    "never exercised",
  ).toEqual([]);
});
