import { randomUUID } from "node:crypto";
import { describe, expect, it, vi } from "vitest";
import { verify } from "../../archive/index.ts";
import { copyMatches } from "../../follower/upkeep/copy.ts";
import { rebuildLists } from "../../follower/upkeep/reindex.ts";
import { removeMatch } from "../../follower/upkeep/remove.ts";
import { memoryStore } from "../../log/memory.ts";
import { makeCatalog } from "../../referee/index.ts";
import { bareApi } from "../testing/caller.ts";
import { NIM, refusalOf, TAKE_ONE } from "../testing/matches.ts";
import { profileRig } from "../testing/profiles.ts";

const challenge = ({ id }, more = {}) => ({
  ...NIM,
  seats: ["me", { seat: "invite", profile: id }],
  ...more,
});
const idsIn = ({ matches }) => matches.map(({ id }) => id);
const verifies = async (match) => verify(await match.log(), makeCatalog()).ok;

async function annAndBob() {
  const rig = profileRig();
  const [ann, bob] = [await rig.person("Ann"), await rig.person("Bob", "bot")];
  const match = await ann.create(challenge(bob));
  match.tokens[1] = (await bob.post(`${match.path}/join`)).body.token;
  return { ...rig, ann, bob, match };
}

describe("a profile", () => {
  it("is made once for an idempotency key, is renamed, and is no match", async () => {
    const { api, other } = profileRig();
    const key = randomUUID();
    const { status, body } = await api.post("/profiles", { name: "Ann" }, { key });
    expect([status, body.link]).toEqual([201, `http://localhost/me#key=${body.key}`]);
    expect(await other.post("/profiles", { name: "Ann" }, { key })).toMatchObject({ status: 200, body });
    expect(refusalOf(await api.post("/profiles", { name: "Eve" }, { key }))).toBe("422 key-reused");
    await api.request("PATCH", "/me", { token: body.key, body: { name: "Anna" } });
    const { id } = body.profile;
    expect((await other.get(`/profiles/${id}`)).body).toEqual({ id, name: "Anna", kind: "human" });
    for (const path of ["", "/events", "/events?after=1", "/events?after=9", "/export"])
      expect(refusalOf(await api.get(`/matches/${id}${path}`)), path).toBe("404 not-found");
    expect(refusalOf(await api.get(`/profiles/${(await api.start(NIM)).id}`))).toBe("404 not-found");
  });

  it("plays its own seats by key and nobody else's, and no record or answer names it", async () => {
    const { ann, bob, match, person, api } = await annAndBob();
    const moved = await ann.post(`${match.path}/moves`, { move: TAKE_ONE });
    expect(moved.body.match.players).toMatchObject([{ name: "Ann" }, { name: "Bob", kind: "bot" }]);
    expect(refusalOf(await ann.post(`${match.path}/moves`, { move: TAKE_ONE }))).toBe("409 not-your-turn");
    expect(refusalOf(await ann.post(`${match.path}/seats/2/reset`))).toBe("403 not-allowed");
    expect(refusalOf(await bob.post(`${match.path}/host/reset`))).toBe("403 not-allowed");
    expect(refusalOf(await (await person("Eve")).get(match.path))).toBe("403 token-invalid");
    const forged = bob.key.slice(0, -32) + ann.key.slice(-32);
    for (const token of [forged, "key_", match.tokens[1]])
      expect(refusalOf(await api.get("/me", { token }))).toBe("403 token-invalid");
    expect(refusalOf(await api.post("/matches", NIM, { token: forged }))).toBe("403 token-invalid");
    expect((await api.post("/matches", NIM, { token: "seat_other" })).status).toBe(201);
    const shown = JSON.stringify([await match.log(), moved.body, match.seats]).replaceAll("-", "");
    for (const { id } of [ann, bob]) expect(shown).not.toContain(id.replaceAll("-", ""));
  });

  it("acts for whichever of its seats is to move, and knows a retry after the turn has passed", async () => {
    const ann = await profileRig().person("Ann");
    const match = await ann.create({ ...NIM, seats: ["me", "me"] });
    const move = (after) => ann.post(`${match.path}/moves`, { move: TAKE_ONE, after });
    const answers = [await move(4), await move(4), await move(5)];
    expect(answers.map(({ status, body }) => `${status} ${body.event.player}`)).toEqual([
      "201 1",
      "200 1",
      "201 2",
    ]);
    await ann.post(`${match.path}/resign`);
    expect((await ann.post(`${match.path}/rematch`)).body.match.phase).toBe("playing");
  });

  it("costs a move one more read, by its key or by its seat's token", async () => {
    const { match, bob, store, api } = await annAndBob();
    const plain = await api.start(NIM);
    const reads = [vi.spyOn(store.log, "read"), vi.spyOn(store.side, "get"), vi.spyOn(store.side, "list")];
    const count = () => reads.reduce((sum, spy) => sum + spy.mock.calls.length, 0);
    await plain.move(1, TAKE_ONE);
    const usual = count();
    await match.move(1, TAKE_ONE);
    expect(count()).toBe(2 * usual + 1);
    await bob.post(`${match.path}/moves`, { move: TAKE_ONE });
    expect(count()).toBe(3 * usual + 2);
  });

  it("adopts a seat by its token, and loses it to that token's reset", async () => {
    const { api, person, follow } = profileRig();
    const [ann, match] = [await person("Ann"), await api.start(NIM)];
    const adopt = (token) => ann.post("/me/matches", { match: match.id, token });
    expect([refusalOf(await adopt("seat_x")), refusalOf(await adopt(match.host))]).toEqual([
      "403 token-invalid",
      "403 not-allowed",
    ]);
    expect([(await adopt(match.tokens[1])).status, (await adopt(match.tokens[1])).status]).toEqual([
      201, 200,
    ]);
    await follow();
    expect((await ann.list()).matches).toMatchObject([{ id: match.id, player: 2 }]);
    await match.post(2, "seats/2/reset");
    await follow();
    expect([idsIn(await ann.list()), refusalOf(await ann.get(match.path))]).toEqual([
      [],
      "403 token-invalid",
    ]);
    expect(await verifies(match)).toBe(true);
  });

  it.each([
    ["Bob", 200],
    ["Ann", 201],
  ])(
    "after the host's reset of Bob's seat, %s takes it and repeats his command: %i",
    async (name, status) => {
      const { person, api } = profileRig();
      const people = { Ann: await person("Ann"), Bob: await person("Bob") };
      const match = await api.start({ ...NIM, seats: ["invite", "invite"] }, { join: false });
      const say = (who) => who.post(`${match.path}/messages`, { text: "Hi" }, { key: "once" });
      await people.Bob.post(`${match.path}/join`, { invite: match.seats[1].invite });
      await say(people.Bob);
      const { invite } = (await api.post(`${match.path}/seats/2/reset`, {}, { token: match.host })).body;
      await people[name].post(`${match.path}/join`, { invite });
      expect((await say(people[name])).status).toBe(status);
    },
  );

  it("gets a fresh token in a rematch, and follows a token into one", async () => {
    const { ann, bob, match, api } = await annAndBob();
    await match.post(1, "resign");
    const key = randomUUID();
    const { body } = await ann.post(`${match.path}/rematch`, {}, { key });
    expect([body.token.slice(0, 5), body.link.includes("key_")]).toEqual(["seat_", false]);
    expect(await ann.post(`${match.path}/rematch`, {}, { key })).toMatchObject({ status: 200, body });
    const again = (await ann.post(`${match.path}/rematch`)).body.token;
    await match.post(2, "rematch");
    const next = api.at(body.match.id, [again]);
    expect([(await next.read(1)).you.player, (await bob.get(next.path)).body.you.player]).toEqual([1, 2]);
  });

  it("brings back no replaced token when a copy of its rematch comes late", async () => {
    const { ann, match, api } = await annAndBob();
    await match.post(1, "resign");
    const ask = async (key) => (await ann.post(`${match.path}/rematch`, {}, { key })).body;
    const keys = [randomUUID(), randomUUID()];
    const [first, second] = [await ask(keys[0]), await ask(keys[1])];
    const path = `/matches/${first.match.id}`;
    const { token } = (await ann.post(`${path}/seats/1/reset`)).body;
    for (const key of keys) await ask(key);
    const statuses = [first.token, second.token, token].map(
      async (one) => (await api.get(path, { token: one })).status,
    );
    expect(await Promise.all(statuses)).toEqual([403, 403, 200]);
  });

  it("replaces its key everywhere at once, and says so in its unfinished matches", async () => {
    const { ann, match, api, other, follow } = await annAndBob();
    await follow();
    expect((await other.get("/me", { token: ann.key })).status).toBe(200);
    const key = randomUUID();
    const { body } = await ann.post("/me/reset", {}, { key });
    expect(await other.post("/me/reset", {}, { token: ann.key, key })).toMatchObject({ status: 200, body });
    expect(refusalOf(await ann.post("/me/reset"))).toBe("403 token-invalid");
    expect(refusalOf(await other.get(match.path, { token: ann.key }))).toBe("403 token-invalid");
    await follow();
    expect(refusalOf(await match.move(1, TAKE_ONE))).toBe("403 token-invalid");
    expect((await api.post(`${match.path}/moves`, { move: TAKE_ONE }, { token: body.key })).status).toBe(201);
    expect((await match.move(2, TAKE_ONE)).status).toBe(201);
    await follow();
    expect([(await match.read()).counts.reseat, await verifies(match)]).toEqual([1, true]);
  });

  it("is erased with its list, while its matches go on", async () => {
    const { ann, match, api, other, follow, store } = await annAndBob();
    await follow();
    await other.get("/me", { token: ann.key });
    expect((await api.request("DELETE", "/me", { token: ann.key })).status).toBe(204);
    expect(refusalOf(await other.get("/me", { token: ann.key }))).toBe("403 token-invalid");
    expect((await match.move(1, TAKE_ONE)).status).toBe(201);
    await follow();
    const rows = [];
    for await (const row of store.side.rows()) rows.push(row);
    expect(JSON.stringify(rows)).not.toContain(ann.id);
    expect(JSON.stringify(await store.log.read(ann.id, 1, 9))).not.toContain("Ann");
  });
});

describe("a challenge", () => {
  it("has no invitation, shows in the list, and is for that profile alone", async () => {
    const { person, follow } = profileRig();
    const [ann, bob] = [await person("Ann"), await person("Bob")];
    const match = await ann.create(challenge(bob));
    expect(match.seats[1]).toEqual({ player: 2 });
    await follow();
    expect((await bob.list("turn=mine")).matches).toMatchObject([{ id: match.id, player: 2, invited: true }]);
    expect((await bob.get(match.path)).body).not.toHaveProperty("you");
    expect(refusalOf(await (await person("Eve")).post(`${match.path}/join`))).toBe("403 invite-invalid");
    expect(refusalOf(await bob.post(`${match.path}/messages`, { text: "Hi" }))).toBe("403 token-invalid");
    for (const status of [201, 200])
      expect((await bob.post(`${match.path}/resign`, {}, { key: "no" })).status).toBe(status);
    await follow();
    expect((await match.read()).result).toEqual({ winner: null, reason: "cancelled", by: 2 });
    expect([idsIn(await bob.list()), await verifies(match)]).toEqual([[], true]);
  });

  it("is refused for an unknown profile or past a sender's ten, though a repeat is still answered", async () => {
    const { person, follow } = profileRig();
    const [ann, bob, key] = [await person("Ann"), await person("Bob"), randomUUID()];
    expect((await ann.post("/matches", challenge({ id: randomUUID() }))).body.errors[0].path).toBe(
      "seats.1.profile",
    );
    const first = await ann.post("/matches", challenge(bob), { key });
    const burst = await Promise.all(Array.from({ length: 20 }, () => ann.post("/matches", challenge(bob))));
    expect(burst.filter(({ status }) => status === 201)).toHaveLength(9);
    await follow();
    expect(refusalOf(await ann.post("/matches", challenge(bob)))).toBe("409 limit-reached");
    expect((await ann.post("/matches", challenge(bob), { key })).status).toBe(200);
    expect((await (await person("Cid")).post("/matches", challenge(bob))).status).toBe(201);
    await bob.post(`/matches/${first.body.match.id}/join`);
    expect((await ann.post("/matches", challenge(bob))).status).toBe(201);
  });

  it("from a hundred strangers keeps out no friend, and comes after every turn", async () => {
    const { ann, bob, match, person, follow, store } = await annAndBob();
    await match.move(1, TAKE_ONE);
    const clock = { secondsPerMove: 60, secondsToJoin: 60 };
    for (let sent = 0; sent < 100; sent++) await (await person("Eve")).create(challenge(bob, { clock }));
    await follow();
    expect(refusalOf(await (await person("Eve")).post("/matches", challenge(bob)))).toBe("409 limit-reached");
    expect((await ann.post("/matches", challenge(bob))).status).toBe(201);
    const elsewhere = bareApi({ store }, { addressOf: () => "203.0.113.7" });
    expect((await elsewhere.post("/matches", challenge(bob))).status).toBe(201);
    expect(idsIn(await bob.list("turn=mine"))[0]).toBe(match.id);
  });

  it("lapses after two weeks with no winner, unless it has been answered", async () => {
    const { person, follow, follower, time } = profileRig();
    const [ann, bob] = [await person("Ann"), await person("Bob")];
    const ignored = await ann.create(challenge(bob));
    const answered = await ann.create({ type: "nineteen", seats: [...challenge(bob).seats, "invite"] });
    await bob.post(`${answered.path}/join`).then(follow);
    expect(refusalOf(await ignored.post(1, "extend", { seconds: 17 * 86_400 }))).toBe("409 limit-reached");
    time.pass(14 * 86_400);
    await follower.sweep().then(follow);
    expect(idsIn(await bob.list())).toEqual([answered.id]);
    expect([(await ignored.read()).result, (await answered.read()).result]).toEqual([
      { winner: null, reason: "cancelled" },
      null,
    ]);
    expect([await verifies(ignored), await verifies(answered)]).toEqual([true, true]);
  });
});

describe("the list", () => {
  it("has what waits first, by deadline, then the unfinished, then the finished, on every page", async () => {
    const { person, follow, time, store } = profileRig();
    const ann = await person("Ann");
    const make = async (body) => {
      time.pass(1);
      return ann.create({ ...NIM, ...body });
    };
    const [awaited, unfinished, finished] = [[], [], []];
    for (let round = 0; round < 15; round++) {
      awaited.unshift(
        (await make({ seats: ["me", "me"], clock: { secondsPerMove: 9000 - 100 * round } })).id,
      );
      unfinished.unshift((await make({})).id);
      const ended = await make({});
      await ended.post(1, "resign");
      finished.unshift(ended.id);
    }
    const all = async (query) => {
      const ids = [];
      for (let cursor = ""; cursor !== null; ) {
        const page = await ann.list(`${query}&cursor=${cursor}`);
        ids.push(...idsIn(page));
        ({ cursor } = page);
      }
      return ids;
    };
    await follow();
    expect(await all("")).toEqual([...awaited, ...unfinished, ...finished]);
    const reads = [vi.spyOn(store.log, "read"), vi.spyOn(store.side, "list"), vi.spyOn(store.side, "get")];
    expect(await all("turn=mine")).toEqual(awaited);
    expect(reads.map((spy) => spy.mock.calls.length)).toEqual([1, 1, 0]);
  });

  it("is held until a move, an undo request or an offer needs the profile, and shows its own move at once", async () => {
    const { ann, bob, match, follow } = await annAndBob();
    await follow();
    const held = bob.list("turn=mine&wait=20");
    await match.move(1, TAKE_ONE);
    expect([idsIn(await held), idsIn(await ann.list("turn=mine"))]).toEqual([[match.id], []]);
    await match.post(2, "tie");
    expect(idsIn(await ann.list("turn=mine"))).toEqual([match.id]);
  });

  it("gives up what this server remembers once another has moved on", async () => {
    const { ann, match, other, follow } = await annAndBob();
    await other.at(match.id, match.tokens).move(1, TAKE_ONE);
    await follow();
    expect(idsIn(await ann.list("turn=mine"))).toEqual([]);
  });

  it("survives a copy and a rebuild, and goes with a removed match or profile", async () => {
    const { ann, bob, match, store } = await annAndBob();
    const copy = memoryStore();
    await copyMatches(store, copy, undefined);
    await rebuildLists(copy);
    const list = ({ key }) => bareApi({ store: copy }).get("/me/matches", { token: key });
    expect(idsIn((await list(ann)).body)).toEqual([match.id]);
    await removeMatch(copy, ann.id);
    await removeMatch(copy, match.id);
    expect([refusalOf(await list(ann)), idsIn((await list(bob)).body)]).toEqual(["403 token-invalid", []]);
  });
});

it("a command sent with a new key is stored once, though the seat's old token ends before its retry", async () => {
  const { api, follow, person } = profileRig();
  const ann = await person("Ann");
  const { path } = await ann.create(NIM);
  await follow();
  const { key } = (await ann.post("/me/reset")).body;
  const send = async () =>
    (await api.post(`${path}/messages`, { text: "Hi" }, { token: key, key: "once" })).status;
  expect(await send()).toBe(201);
  await follow();
  expect([(await api.get(path)).body.counts.reseat, await send()]).toEqual([1, 200]);
});
