import { describe, expect, it, vi } from "vitest";
import { copyMatches } from "../../follower/upkeep/copy.ts";
import { rebuildLists } from "../../follower/upkeep/reindex.ts";
import { removeMatch } from "../../follower/upkeep/remove.ts";
import { StoreUnavailable } from "../../log/errors.ts";
import { memoryStore } from "../../log/memory.ts";
import { contentsOf } from "../../log/testing/entries.ts";
import { bareApi } from "../testing/caller.ts";
import { leagueRig } from "../testing/leagues.ts";
import { NIM, refusalOf, TAKE_ONE } from "../testing/matches.ts";

const challenge = ({ id }) => ({ ...NIM, seats: ["me", { seat: "invite", profile: id }] });
const idsIn = ({ matches }) => matches.map(({ id }) => id).sort();
const ALONE = { ...NIM, seats: ["me", "computer:easy"] };

/** Fails the appends to a log from its `from`th on, until the function that it gives is called. */
function failAppends(store, name, from) {
  const { append } = store.log;
  let count = 0;
  const spy = vi.spyOn(store.log, "append").mockImplementation(async (entry) => {
    if (entry.record.name === name && ++count >= from) throw new StoreUnavailable("down");
    return append.call(store.log, entry);
  });
  return () => spy.mockRestore();
}

describe("replacing the key", () => {
  it("ends a lost device's tokens at once, on any server, in finished matches and rematches too", async () => {
    const { api, other, person } = leagueRig();
    const [ann, bob] = [await person("Ann"), await person("Bob")];
    const match = await ann.create(challenge(bob));
    await bob.post(`${match.path}/join`);
    await bob.post(`${match.path}/resign`);
    const next = `/matches/${(await bob.post(`${match.path}/rematch`)).body.match.id}`;
    // A thief could pass the token through a reset before the owner notices.
    const { token } = (await match.post(1, "seats/1/reset")).body;
    const { key } = (await ann.post("/me/reset")).body;

    for (const [path, body, bearer] of [
      [`${match.path}/messages`, { text: "It's Ann" }, token],
      [`${match.path}/rematch`, {}, token],
      [`${match.path}/seats/1/reset`, {}, match.host],
      [`${next}/seats/1/reset`, {}, match.host],
      [`${next}/resign`, {}, match.host],
      ["/me/matches", { match: match.id, token }, (await person("Eve")).key],
    ])
      expect(refusalOf(await other.post(path, body, { token: bearer })), path).toBe("403 token-invalid");
    expect((await api.post(`${match.path}/rematch`, {}, { token: key })).body.match.phase).toBe("playing");
    const { host } = (await api.post(`${next}/host/reset`, {}, { token: key })).body;
    expect((await other.get(match.path, { token: host })).body.you).toEqual({ player: 0 });
  });

  it("shuts out a host token from before the profile, which could take the seat back", async () => {
    const { api, person } = leagueRig();
    const [ann, match] = [await person("Ann"), await api.start(NIM)];
    await match.post(1, "resign");
    const second = { ...api.at((await match.post(1, "rematch")).body.match.id, match.tokens) };
    await match.post(2, "rematch");
    await second.post(1, "resign");
    await ann.post("/me/matches", { match: match.id, token: match.tokens[0] });
    await ann.post("/me/reset");
    const third = api.at((await second.post(2, "rematch")).body.match.id, []);
    for (const one of [match, second, third])
      expect(refusalOf(await one.post(0, "seats/1/reset", {}, { token: match.host }))).toBe(
        "403 not-allowed",
      );
    expect(refusalOf(await second.post(1, "messages", { text: "It's Ann" }))).toBe("403 token-invalid");
  });

  it("ends the subscriptions of finished seats and of hosts, and the new key can make others", async () => {
    const sent = [];
    const { api, person, follow } = leagueRig({ send: async ({ url }) => sent.push(url) && { status: 200 } });
    const [ann, bob] = [await person("Ann"), await person("Bob")];
    const [ended, hosted] = [
      await ann.create(challenge(bob)),
      await ann.create({ ...NIM, seats: ["invite", "open"] }),
    ];
    await bob.post(`${ended.path}/join`);
    await ann.post(`${ended.path}/resign`);
    const subscribe = async (token, name) => {
      for (const { path } of [ended, hosted])
        await api.post(`${path}/subscriptions`, { url: `https://hooks.example.org/${name}` }, { token });
      await follow();
    };
    await subscribe(ann.key, "lost");
    const { key } = (await ann.post("/me/reset")).body;
    await subscribe(key, "new");
    sent.length = 0;
    await bob.post(`${ended.path}/messages`, { text: "Again?" });
    await api.post(`${hosted.path}/resign`, {}, { token: key }).then(follow);
    expect(sent).toEqual(Array(2).fill("https://hooks.example.org/new"));
  });

  it("shows no hand to a request that the old key left waiting", async () => {
    const { api, person } = leagueRig();
    const ann = await person("Ann");
    const match = await ann.create({ type: "acme.bids", seats: ["me", "invite"] });
    match.tokens[1] = (await match.post(0, "join", { invite: match.seats[1].invite })).body.token;
    const bid = async (seat) => ({ move: (await match.read(seat)).moves.find((move) => move.bid) });
    const moving = ann.post(`${match.path}/moves?wait=20`, await bid(1));
    await vi.waitUntil(async () => (await match.read()).ply === 1, 60_000);
    const reading = api.get(`${match.path}?wait=20`, { token: match.tokens[0] });
    await ann.post("/me/reset");
    await match.post(2, "moves", await bid(2));
    const { status, body } = await moving;
    expect([status, body.match.you, body.match.state.hand]).toEqual([201, undefined, null]);
    expect(refusalOf(await reading)).toBe("403 token-invalid");
  });
});

it("a seat's token can't move it to another profile, even by way of a reset, until its own is deleted", async () => {
  const { api, person } = leagueRig();
  const [ann, eve] = [await person("Ann"), await person("Eve")];
  const match = await ann.create(ALONE);
  const adopt = (token) => eve.post("/me/matches", { match: match.id, token });
  expect(refusalOf(await adopt(match.tokens[0]))).toBe("403 not-allowed");
  const { token } = (await match.post(1, "seats/1/reset")).body;
  expect([refusalOf(await adopt(token)), (await ann.get(match.path)).body.you]).toEqual([
    "403 not-allowed",
    { player: 1 },
  ]);
  await api.request("DELETE", "/me", { token: ann.key });
  expect((await adopt(token)).status).toBe(201);
});

describe("a merge", () => {
  it("brings seats, challenges, leagues, later fixtures and the challenge link", async () => {
    const { api, other, person, league, follow, store } = leagueRig();
    const cup = await league(["Ann", "Bob"], { legs: 2 });
    const [phone, bob, laptop] = [cup.people[1], cup.people[2], await person("Ann")];
    const [finished, running, asked] = [
      await phone.create(ALONE),
      await phone.create(ALONE),
      await bob.create(challenge(phone)),
    ];
    await finished.post(1, "resign").then(follow);
    const merged = await laptop.post("/me/merge", { key: ` http://localhost/me#key=${phone.key} ` });
    expect([merged.status, merged.body.id]).toEqual([201, laptop.id]);
    expect(
      (await other.post(`${running.path}/moves`, { move: TAKE_ONE }, { token: laptop.key })).status,
    ).toBe(201);
    expect((await other.get(`/profiles/${phone.id}`)).body.id).toBe(laptop.id);
    const later = await bob.create(challenge(phone));
    await follow();
    const [fixture] = await cup.open();
    const all = [finished.id, running.id, asked.id, later.id, fixture.match].sort();
    expect(idsIn(await laptop.list())).toEqual(all);
    expect((await laptop.get("/me/leagues")).body.leagues).toMatchObject([{ id: cup.id, entrant: 1 }]);

    const backup = memoryStore();
    await copyMatches(store, backup, undefined).then(() => rebuildLists(backup));
    expect(idsIn((await bareApi({ store: backup }).get("/me/matches", { token: laptop.key })).body)).toEqual(
      all,
    );
    cup.people[1] = laptop;
    expect((await cup.playOut()).standings[0]).toMatchObject({ name: "Ann", points: 2 });
    expect((await api.get(cup.path)).body.entrants[0].handedOver).toBeUndefined();
  });

  it("leaves the other key good for nothing but repeating it", async () => {
    const { person } = leagueRig();
    const [ann, old, eve] = [await person("Ann"), await person("Old"), await person("Eve")];
    const merge = (who, key) => who.post("/me/merge", { key });
    expect(refusalOf(await merge(ann, `${old.key.slice(0, -1)}g`))).toBe("403 token-invalid");
    expect(refusalOf(await merge(ann, ann.key))).toBe("400 invalid-request");
    expect([(await merge(ann, old.key)).status, (await merge(ann, old.key)).status]).toEqual([201, 200]);
    for (const refused of [
      merge(eve, old.key),
      merge(old, eve.key),
      merge(old, ann.key),
      old.post("/me/reset"),
    ])
      expect(refusalOf(await refused)).toBe("403 token-invalid");
  });

  it("is refused, naming it, while both are in one match or league", async () => {
    const { person, league, follow, store } = leagueRig();
    const [ann, bob] = [await person("Ann"), await person("Bob")];
    const match = await ann.create(challenge(bob));
    const cup = await league(["Cid", "Dee"], {}, { start: false });
    const [, cid, dee] = cup.people;
    for (const [one, another, id] of [
      [ann, bob, match.id],
      [cid, dee, cup.id],
    ]) {
      const { body } = await one.post("/me/merge", { key: another.key });
      expect([body.code, body.detail.includes(id), await store.log.last(one.id)]).toEqual([
        "seat-taken",
        true,
        1,
      ]);
    }
    await bob.post(`${match.path}/resign`).then(follow);
    await cup.asHost("entrants/1/withdraw");
    expect((await ann.post("/me/merge", { key: bob.key })).status).toBe(201);
    expect((await cid.post("/me/merge", { key: dee.key })).status).toBe(201);
  });

  it("that is cut short is finished by the follower, and refuses the opposite one meanwhile", async () => {
    const { person, follow, store } = leagueRig();
    const [ann, old] = [await person("Ann"), await person("Old")];
    const match = await old.create(ALONE);
    const mend = failAppends(store, old.id, 1);
    expect(refusalOf(await ann.post("/me/merge", { key: old.key }))).toBe("503 store-unavailable");
    mend();
    expect(refusalOf(await old.post("/me/merge", { key: ann.key }))).toBe("409 stale");
    await follow();
    expect([idsIn(await ann.list()), (await old.get("/me")).status]).toEqual([[match.id], 403]);
  });

  it("keeps a match listed that is looked at half-way", async () => {
    const { person, follow, follower, store } = leagueRig();
    const [ann, old] = [await person("Ann"), await person("Old")];
    const match = await old.create(ALONE);
    await follow();
    const mend = failAppends(store, ann.id, 2);
    await ann.post("/me/merge", { key: old.key });
    await follower.look(match.id);
    mend();
    await follow();
    expect(idsIn(await ann.list())).toEqual([match.id]);
  });

  it.each(["bearer", "other"])("is mended in a backup that missed the %s's side of it", async (missed) => {
    const { person, follow, store } = leagueRig();
    const people = { bearer: await person("Ann"), other: await person("Old") };
    const match = await people.other.create(ALONE);
    await people.bearer.post("/me/merge", { key: people.other.key }).then(follow);
    const restored = leagueRig();
    for (const entry of (await contentsOf(store)).entries)
      if (entry.record.name !== people[missed].id || entry.record.number === 1)
        await restored.store.log.append(entry);
    await rebuildLists(restored.store, { now: restored.time.now });
    await restored.follower.sweep().then(restored.follow);
    const list = ({ key }) => restored.api.get("/me/matches", { token: key });
    expect([idsIn((await list(people.bearer)).body), (await list(people.other)).status]).toEqual([
      [match.id],
      403,
    ]);
  });

  it("against its opposite ends one key at most, and leaves no mark", async () => {
    const { other, person, follow } = leagueRig();
    const [ann, bob] = [await person("Ann"), await person("Bob")];
    const answers = await Promise.all([
      ann.post("/me/merge", { key: bob.key }),
      other.post("/me/merge", { key: ann.key }, { token: bob.key }),
    ]);
    await follow();
    expect(answers.map(refusalOf)).toEqual(["409 stale", "409 stale"]);
    expect((await ann.post("/me/merge", { key: bob.key })).status).toBe(201);
  });

  it("by a thief brings in no token, once the key has been replaced", async () => {
    const { api, person, follow, store } = leagueRig();
    const [ann, eve] = [await person("Ann"), await person("Eve")];
    const match = await eve.create(ALONE);
    const mend = failAppends(store, ann.id, 2);
    await ann.post("/me/merge", { key: eve.key });
    mend();
    await ann.post("/me/reset").then(follow);
    expect(refusalOf(await api.get(match.path, { token: match.tokens[0] }))).toBe("403 token-invalid");
  });

  it("has a limit", async () => {
    const { person } = leagueRig();
    const ann = await person("Ann");
    const merge = async () => ann.post("/me/merge", { key: (await person("Old")).key });
    for (let count = 0; count < 20; count++) expect((await merge()).status).toBe(201);
    expect(refusalOf(await merge())).toBe("409 limit-reached");
  });
});

describe("deleting a profile", () => {
  const WAYS = {
    "by its key": ({ api }, ann) => api.request("DELETE", "/me", { token: ann.key }),
    async "by whoever runs the server"({ store, time }, ann) {
      // That is a process of its own, which reads the machine's clock.
      vi.setSystemTime(time.now());
      await removeMatch(store, ann.id).finally(() => vi.useRealTimers());
    },
    async "when the store fails part-way"({ api, store }, ann, cup) {
      const mend = failAppends(store, cup.id, 1);
      expect((await api.request("DELETE", "/me", { token: ann.key })).status).toBe(204);
      mend();
    },
  };

  it.each(Object.keys(WAYS))(
    "%s withdraws its entrants, ends its challenges and revives no token",
    async (way) => {
      const rig = leagueRig();
      const { api, person, league, follow, store, follower } = rig;
      const cup = await league(["Ann", "Bob"], { legs: 2 });
      const [old, bob, first] = [cup.people[1], cup.people[2], await person("Ann")];
      const ended = await old.create(ALONE);
      await ended.post(1, "resign");
      await first.post("/me/merge", { key: old.key });
      const ann = { id: first.id, key: (await first.post("/me/reset")).body.key };
      const create = async (body) => (await api.post("/matches", body, { token: ann.key })).body;
      const [kept, sent, received] = [
        await create(ALONE),
        await create(challenge(bob)),
        await bob.create(challenge(old)),
      ];
      const organised = await create({ ...NIM, seats: ["invite", { seat: "invite", profile: bob.id }] });
      await follow();
      await WAYS[way](rig, ann, cup);
      await follower.sweep().then(follow);

      const backup = memoryStore();
      await copyMatches(store, backup, undefined);
      for (const server of [api, bareApi({ store: backup })]) {
        expect((await server.get(ended.path, { token: ended.tokens[0] })).status).toBe(403);
        expect((await server.get(`/matches/${kept.match.id}`, { token: kept.seats[0].token })).status).toBe(
          200,
        );
        for (const { id } of [ann, old]) expect((await server.get(`/profiles/${id}`)).status).toBe(404);
      }
      for (const id of [sent.match.id, received.id, organised.match.id])
        expect((await api.get(`/matches/${id}`)).body.result.reason).toBe("cancelled");
      expect(await cup.read()).toMatchObject({
        phase: "finished",
        entrants: [{ withdrawn: true }, { withdrawn: false }],
      });
      expect(JSON.stringify(await store.log.read(old.id, 1, 9))).not.toContain("Ann");
    },
  );
});
