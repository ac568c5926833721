import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { Client, newLeague, ProfileClient } from "../../client/index.ts";
import { eventually, receiver } from "../../follower/notifications/testing/receiver.ts";
import { rig, sideRows, watchingSide } from "../../follower/testing/rig.ts";
import { rebuildLists } from "../../follower/upkeep/reindex.ts";
import { StoreUnavailable } from "../../log/errors.ts";
import { memoryStore } from "../../log/memory.ts";
import { createApp } from "../app.ts";
import { bareApi } from "../testing/caller.ts";
import { testApi } from "../testing/harness.ts";
import { LEAGUE, leagueRig } from "../testing/leagues.ts";
import { NIM, refusalOf, TAKE_ONE } from "../testing/matches.ts";

const [adminKey, createKey] = ["the admin's key", "the creators' key"];
const asAdmin = { token: adminKey };
const TIMED = { ...NIM, name: "Rude name", clock: { secondsPerMove: 3600 } };
const deleteIn = (store, path) => bareApi({ store }, { adminKey }).request("DELETE", path, asAdmin);
/** What the store still holds that names the id or isn't a blank. */
const traces = async (store, id) => [
  ...(await sideRows(store, (row) => row.partition !== "journal" && JSON.stringify(row).includes(id))),
  ...(await store.log.read(id, 1, 1000)).filter(({ record }) => record.status !== "removed"),
];

describe("with a create key", () => {
  const keyed = (key = createKey) => ({ headers: { "Turnlog-Create-Key": key } });

  test("a match, a challenge and a league need it, and nothing that follows from them does", async () => {
    const api = testApi({ createKey, adminKey });
    const [ann, bob] = [(await api.post("/profiles")).body, (await api.post("/profiles")).body];
    const challenge = { ...NIM, seats: ["me", { seat: "invite", profile: bob.profile.id }] };
    const cup = { ...LEAGUE, signUp: true };
    const made = [];
    for (const [path, body, token] of [
      ["/matches", NIM],
      ["/matches", challenge, ann.key],
      ["/leagues", cup],
    ]) {
      for (const wrong of [{}, keyed(""), keyed(`${createKey}x`), keyed(adminKey)])
        expect(refusalOf(await api.post(path, body, { token, ...wrong }))).toBe("403 create-key-required");
      made.push((await api.post(path, body, { token, ...keyed() })).body);
    }
    const [{ match, seats }, , { league, host, signUp }] = made;
    const steps = [
      [`/matches/${match.id}/join`, { invite: seats[1].invite }],
      [`/matches/${match.id}/resign`, {}, seats[0].token],
      [`/matches/${match.id}/rematch`, {}, seats[0].token],
      ...[ann, bob].map(({ key }) => [`/leagues/${league.id}/join`, { invite: signUp.invite }, key]),
      [`/leagues/${league.id}/start`, {}, host],
    ];
    for (const [path, body, token] of steps) expect((await api.post(path, body, { token })).status).toBe(201);
    const [fixture] = (await api.get(`/leagues/${league.id}`)).body.fixtures;
    expect((await api.post(`/matches/${fixture.match}/join`, {}, { token: ann.key })).status).toBe(201);
    const { headers } = await api.request("OPTIONS", "/matches");
    expect(headers.get("Access-Control-Allow-Headers")).toContain("Turnlog-Create-Key");
  });

  test("the client sends it to create, and with nothing else", async () => {
    const api = testApi({ createKey });
    const sent = [];
    const fetch = async (url, init) => {
      if (init.headers["Turnlog-Create-Key"]) sent.push(new URL(url).pathname);
      return api.app.request(url, init);
    };
    const [server, options] = ["http://localhost", { fetch, createKey: ` ${createKey}\n` }];
    const client = new Client(server, options);
    await client.match((await client.create(NIM)).match.id).read();
    await new ProfileClient(server, (await api.post("/profiles")).body.key, options).create(NIM);
    await newLeague(server, { ...LEAGUE, signUp: true }, options);
    expect(sent).toEqual(["/api/v1/matches", "/api/v1/matches", "/api/v1/leagues"]);
    await expect(new Client(server, { fetch, createKey: "ключ" }).create(NIM)).rejects.toMatchObject({
      code: "create-key-required",
    });
  });
});

test.each([
  [{ createKey: " " }, "create key is empty"],
  [{ adminKey: "ключ" }, "admin key is empty or isn't ASCII"],
  [{ createKey: "same", adminKey: "same" }, "must differ"],
])("a server doesn't start with %j", (keys, cause) => {
  expect(() => createApp({ store: memoryStore(), ...keys })).toThrow(cause);
});

test("the admin's routes take only the admin key, and without one they don't exist", async () => {
  const api = testApi({ adminKey });
  const open = testApi({ store: api.store });
  const match = await api.start(NIM);
  const { league } = (await api.post("/leagues", { ...LEAGUE, signUp: true })).body;
  const unknown = await open.get("/nothing");
  for (const [method, path] of [
    ["DELETE", match.path],
    ["DELETE", `/leagues/${league.id}`],
    ["GET", "/metrics"],
  ]) {
    expect((await open.request(method, path, asAdmin)).body).toEqual(unknown.body);
    expect(refusalOf(await api.request(method, path))).toBe("401 token-required");
    for (const token of [match.host, adminKey.slice(1)])
      expect(refusalOf(await api.request(method, path, { token }))).toBe("403 token-invalid");
  }
  const { profile, key } = (await api.post("/profiles")).body;
  const others = [`/leagues/${match.id}`, `/matches/${league.id}`, "/leagues/none"].concat(
    [profile.id, randomUUID()].flatMap((id) => [`/matches/${id}`, `/leagues/${id}`]),
  );
  for (const path of others)
    expect(refusalOf(await api.request("DELETE", path, asAdmin))).toBe("404 not-found");
  for (const [path, token] of [[match.path], [`/leagues/${league.id}`], ["/me", key]])
    expect((await api.get(path, { token })).status).toBe(200);
});

describe("deleting", () => {
  test("stops play on every server at once, ends held polls, and then leaves no trace", async () => {
    const store = { ...memoryStore(), exclusive: false };
    const [here, there] = [testApi({ store, adminKey }), testApi({ store })];
    const match = await there.start(TIMED);
    const { last, turn } = await match.read();
    const held = [here, there].map((api) => api.get(`${match.path}/events?after=${last}&wait=20`));
    await eventually(async () => expect((await here.get("/metrics", asAdmin)).text).toContain("polls 1"));
    for (const _ of [1, 2]) expect((await here.request("DELETE", match.path, asAdmin)).status).toBe(204);
    const answers = [await match.move(turn[0], TAKE_ONE), await there.get(match.path)];
    expect([...answers, ...(await Promise.all(held))].map(refusalOf)).toEqual(Array(4).fill("404 not-found"));
    await eventually(async () => expect(await traces(store, match.id)).toEqual([]));
    expect((await here.request("DELETE", match.path, asAdmin)).status).toBe(204);
  });

  test("is finished by any process, wherever a kill falls and whatever a rebuild of the lists does", async () => {
    for (let writes = 0, survived = false; !survived; writes++) {
      const api = rig();
      const match = await api.start({ ...TIMED, seats: ["me", "open"] });
      await api.subscribe(match, 1);
      await api.look(match.id);
      let left = writes;
      const die = () => {
        if (--left < 0) throw new StoreUnavailable("The process has died.");
      };
      const mortal =
        (write) =>
        async (...args) =>
          write(...(die() ?? args));
      const { log } = api.store;
      const dying = {
        ...watchingSide(api.store, (method) => /put|delete/.test(method) && die()),
        log: { ...log, append: mortal(log.append), blank: mortal(log.blank) },
      };
      await deleteIn(dying, match.path);
      await rig({ store: dying }).sweep();
      survived = left >= 0;
      await rebuildLists(api.store);
      await api.sweep();
      if (writes === 0) expect((await match.read()).phase).toBe("joining");
      else expect(await traces(api.store, match.id), `after ${writes} writes`).toEqual([]);
    }
  });

  test("a long match takes as many sweeps as it needs", async () => {
    const api = rig();
    const match = await api.start({ type: "x-long" });
    for (let ply = 0; ply < 100; ply++) await match.move((await match.read()).turn[0], { ply });
    await deleteIn(api.store, match.path);
    const blank = (...args) => {
      api.clock.pass(60);
      return api.store.log.blank(...args);
    };
    const slow = rig({ store: { ...api.store, log: { ...api.store.log, blank } }, clock: api.clock });
    let sweeps = 0;
    for (; sweeps < 9 && (await traces(api.store, match.id)).length > 0; sweeps++) await slow.sweep();
    expect(sweeps).toBe(4);
  });

  test("a fixture lets its league go on, and a league opens no more rounds but leaves its fixtures", async () => {
    const { api, league, store, follower, follow } = leagueRig();
    const cup = await league(["Ann", "Bob", "Cid"]);
    await deleteIn(store, `/matches/${(await cup.open())[0].match}`);
    await follower.look(cup.id);
    const { fixtures, round } = await cup.read();
    expect([fixtures.find(({ match }) => match).result.reason, round]).toEqual(["cancelled", 2]);
    const [next] = await cup.open();
    expect((await deleteIn(store, cup.path)).status).toBe(204);
    expect(refusalOf(await cup.asHost("entrants/1/withdraw"))).toBe("404 not-found");
    await cup.play(next).then(follow);
    await follower.sweep();
    expect((await api.at(next.match, []).read()).result.reason).toBe("resign");
    expect((await traces(store, cup.id)).filter(({ value }) => value?.match !== next.match)).toEqual([]);
    expect((await cup.people[1].get("/me/leagues")).body.leagues).toEqual([]);
  });
});

test("the metrics count requests by pattern, failed deliveries and the follower's lag", async () => {
  const hook = await receiver((response) => response.writeHead(500).end());
  let [isDown, ahead] = [false, 0];
  const store = watchingSide(memoryStore(), (_method, [partition]) => {
    if (isDown && partition.startsWith("index#")) throw new StoreUnavailable("It is down.");
  });
  const now = () => Date.now() + ahead;
  const api = testApi({ store, now, adminKey, allowWebhookHosts: [hook.host], onDeliveryFailure() {} });
  const read = async () => (await api.get("/metrics", asAdmin)).text;
  const figure = async (name) => Number(new RegExp(`^turnlog_${name} (.+)`, "m").exec(await read())[1]);
  const match = await api.start(NIM);
  await api.request("PUT", "/chosen-by-a-caller");
  await match.post((await match.read()).turn[0], "subscriptions", { url: hook.url });
  await eventually(async () => expect(await figure("failed_deliveries_total")).toBeGreaterThan(0));

  const text = await read();
  expect(text).toContain('turnlog_requests_total{method="POST",route="/matches/{id}/join",status="201"} 1');
  expect(text).toContain(
    'turnlog_request_duration_seconds_count{method="POST",route="/matches",wait="false"} 1',
  );
  expect(text).toContain('{method="other",route="other",status="404"} 1');
  expect(text).toContain("turnlog_search_queue_length 0");
  expect(text.split("\n").filter((line) => !/^(turnlog_|#|$)/.test(line))).toEqual([]);
  for (const chosen of [match.id, "PUT", "chosen", adminKey]) expect(text).not.toContain(chosen);

  isDown = true;
  await api.start(TIMED);
  await eventually(async () => expect(await figure("follower_lag_seconds")).toBeGreaterThan(0));
  ahead = 60_000;
  expect(await figure("follower_lag_seconds")).toBeGreaterThan(60);
  isDown = false;
  await eventually(async () => expect(await figure("follower_lag_seconds")).toBe(0));
});
