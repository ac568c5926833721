import { Webhook } from "standardwebhooks";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { NIM, refusalOf, TAKE_ONE } from "../../../api/testing/matches.ts";
import { memoryStore } from "../../../log/memory.ts";
import { rig, sideRows, watchingSide } from "../../testing/rig.ts";
import { copyMatches } from "../../upkeep/copy.ts";
import { rebuildLists } from "../../upkeep/reindex.ts";
import { removeMatch } from "../../upkeep/remove.ts";
import { DAY, HOOK, people } from "../testing/people.ts";
import { browser } from "../testing/receiver.ts";

const rowsOf = (store, text) => sideRows(store, (row) => JSON.stringify(row).includes(text));

describe("a profile's subscription", () => {
  it("tells of a challenge and of all that follows, in order and signed", async () => {
    const { ann, bob, api, time, challenge, subscribe, requests, told } = await people();
    const { secret } = await subscribe();
    const { id } = await challenge();
    const [{ body, headers }] = await requests();
    vi.setSystemTime(time.now());
    onTestFinished(() => void vi.useRealTimers());
    expect(new Webhook(secret).verify(body, headers)).toMatchObject({
      type: "match.challenge",
      data: { id, player: 2, from: { player: 1, name: "Bob" } },
    });
    await ann.post(`/matches/${id}/join`);
    const match = api.at(id, [bob.key, ann.key]);
    await match.post(1, "messages", { text: "Hello" });
    await match.post(2, "messages", { text: "Hi" });
    await match.move(1, TAKE_ONE);
    await match.post(1, "tie");
    expect(await told()).toEqual(["message", "turn", "tie-offer"]);
    await match.post(1, "resign");
    await match.post(1, "rematch");
    expect(await told()).toEqual(["finished", "rematch"]);
    await match.post(2, "rematch");
    expect(await told()).toEqual(["turn"]);
    expect(await told()).toEqual([]);
  });

  it("tells nothing from before it was made, or before a seat was adopted", async () => {
    const { ann, api, challenge, play, subscribe, follower, told } = await people();
    const [waiting, ended, challenged] = [await play(), await play(), await challenge()];
    await waiting.move(1, TAKE_ONE);
    for (let count = 0; count < 70; count++) await waiting.post(1, "messages", { text: "Well?" });
    await ended.post(1, "resign");
    await subscribe();
    const loose = await api.start(NIM);
    await loose.post(2, "messages", { text: "Old" });
    await ann.post("/me/matches", { match: loose.id, token: loose.tokens[0] });
    for (const { id } of [waiting, ended, challenged]) await follower.look(id);
    expect(await told()).toEqual([]);
    await waiting.post(1, "messages", { text: "New" });
    await loose.post(2, "resign");
    expect(await told()).toEqual(["message", "finished"]);
  });

  it("keeps its place through a failure, however much happens meanwhile, and shows the failure", async () => {
    const { play, subscribe, network, time, requests, listed } = await people();
    await subscribe();
    const match = await play();
    const texts = Array.from({ length: 150 }, (_, index) => `Message ${index}`);
    for (const text of texts) await match.post(1, "messages", { text });
    network.status = 503;
    const [failed] = await requests();
    expect(await listed()).toMatchObject([{ url: HOOK, lastFailure: { status: 503 } }]);
    network.status = 200;
    time.pass(10);
    const sent = await requests();
    expect(sent.map(({ body }) => JSON.parse(body).data.text)).toEqual(texts);
    expect(sent[0].headers["webhook-id"]).toBe(failed.headers["webhook-id"]);
    expect(await listed()).toMatchObject([{ lastFailure: null }]);
  });

  it("is heard once beside a seat's own at the same address, and takes over from it", async () => {
    const { api, ann, play, subscribe, told } = await people();
    await subscribe();
    const match = await play();
    const { id } = (await match.post(2, "subscriptions", { url: HOOK })).body;
    await match.post(1, "messages", { text: "Hello" });
    await match.move(1, TAKE_ONE);
    expect(await told()).toEqual(["message", "turn"]);
    await api.request("DELETE", `${match.path}/subscriptions/${id}`, { token: ann.key });
    await match.post(1, "resign");
    expect(await told()).toEqual(["finished"]);
  });

  it("tells a bot of its turn against the computer, and a person only of the clock", async () => {
    const { ann, subscribe, time, requests } = await people();
    const { push, decrypt } = browser("https://push.example/ann");
    await subscribe();
    await subscribe({ push });
    const match = await ann.create({ ...NIM, seats: ["me", "computer:easy"], clock: DAY });
    await match.move(1, TAKE_ONE);
    expect((await requests()).map(({ url }) => url)).toEqual([HOOK]);
    for (const said of ["Ann, your time is running out.", "Ann ran out of time."]) {
      time.pass(70_000);
      const pushed = (await requests()).filter(({ url }) => url === push.endpoint);
      expect(pushed.map(({ body }) => decrypt(body).body)).toEqual([expect.stringContaining(said)]);
    }
  });

  it("sends a chat ten of many challenges, and then one summary", async () => {
    const { strangersChallenge, subscribe, time, requests } = await people();
    await subscribe({ url: HOOK, format: "slack" });
    expect((await requests())[0].body).toContain("told of Ann's turns and challenges");
    for (let count = 0; count < 25; count++) await strangersChallenge();
    expect(await requests()).toHaveLength(10);
    time.pass(3600);
    expect((await requests()).map(({ body }) => body)).toEqual([expect.stringContaining("More news")]);
  });

  it("is limited, repeatable and the profile's own", async () => {
    const { api, ann, bob, subscribe, listed } = await people();
    const ask = (url) => ann.post("/me/subscriptions", { url }, { key: "once" });
    const [first, again] = [await ask(HOOK), await ask(HOOK)];
    expect([again.status, again.body]).toEqual([200, first.body]);
    expect(refusalOf(await ask(`${HOOK}/2`))).toMatch("key-reused");
    expect(refusalOf(await ann.post("/me/subscriptions", { url: "http://hooks.example" }))).toBe(
      "400 invalid-request",
    );
    for (let count = 1; count < 5; count++) await subscribe();
    await expect(subscribe()).rejects.toThrow("A profile has at most 5");
    await api.request("DELETE", `/me/subscriptions/${first.body.id}`, { token: bob.key });
    expect([(await listed()).length, (await listed(bob.key)).length]).toEqual([5, 0]);
  });

  it.each(["reset", "deletion", "unsubscribing", "410"])(
    "ends at once with %s, and leaves no row",
    async (how) => {
      const { api, ann, store, follower, play, subscribe, network, told, listed } = await people();
      const { id } = await subscribe();
      const match = await play();
      await match.move(1, TAKE_ONE);
      expect(await told()).toEqual(["turn"]);
      await match.post(1, "messages", { text: "Hello" });
      if (how === "reset") expect(await listed((await ann.post("/me/reset")).body.key)).toEqual([]);
      else if (how === "410") {
        network.status = 410;
        await told();
      } else
        await api.request("DELETE", how === "deletion" ? "/me" : `/me/subscriptions/${id}`, {
          token: ann.key,
        });
      if (how === "deletion") expect(await rowsOf(store, id)).toEqual([]);
      await match.post(1, "resign");
      // The match is looked at before the profile is.
      await follower.look(match.id);
      expect(await told()).toEqual([]);
      expect(await rowsOf(store, id)).toEqual([]);
    },
  );

  it("goes with a copy and its progress too, outlives a reindex, and is erased by a removal", async () => {
    const { ann, store, time, play, subscribe, told } = await people();
    const { id } = await subscribe();
    const match = await play();
    const copy = memoryStore();
    for (const text of ["One", "Two"]) {
      await match.post(1, "messages", { text });
      expect(await told()).toEqual(["message"]);
      expect(await copyMatches(store, copy, undefined)).toMatchObject({ subscriptions: 1 });
    }
    await rebuildLists(copy);
    const there = rig({ store: copy, clock: time });
    await there.at(match.id, match.tokens).move(1, TAKE_ONE);
    expect(await there.told(match)).toEqual(["2 turn"]);
    await removeMatch(copy, match.id);
    expect(await rowsOf(copy, match.id)).toEqual([]);
    await removeMatch(store, ann.id);
    expect(await rowsOf(store, id)).toEqual([]);
  });

  it("stays ended in a backup that is topped up, as a seat's does, while the backup keeps its own", async () => {
    const { api, ann, store, time, play, subscribe } = await people();
    const match = await play();
    const ofSeat = (await match.post(2, "subscriptions", { url: HOOK })).body;
    const paths = [`/me/subscriptions/${(await subscribe()).id}`, `${match.path}/subscriptions/${ofSeat.id}`];
    const copy = memoryStore();
    await copyMatches(store, copy, undefined);
    const there = rig({ store: copy, clock: time });
    const own = (await there.post("/me/subscriptions", { url: HOOK }, { token: ann.key })).body;
    for (const path of paths) await api.request("DELETE", path, { token: ann.key });
    await copyMatches(store, copy, undefined);
    expect(await rowsOf(copy, HOOK)).toMatchObject([{ value: { id: own.id } }]);
  });

  it("costs a match with no profile no read", async () => {
    const calls = [];
    const { start, look } = rig({
      store: watchingSide(memoryStore(), (method, [partition]) => calls.push(`${method} ${partition}`)),
    });
    const { id } = await start(NIM);
    calls.length = 0;
    await look(id);
    expect(calls).toEqual([`list subscriptions#${id}`, `list index#${id}`]);
  });
});

it("a push says how many matches with other people wait, for the badge", async () => {
  const { ann, play, subscribe, requests } = await people();
  const { push, decrypt } = browser("https://push.example/ann");
  const matches = [await play(), await play()];
  await ann.create({ type: "nim", seats: ["me", "computer:easy"] });
  await subscribe({ push });
  await requests();
  const counts = [];
  for (const match of matches) {
    await match.move(1, { heap: 0, take: 1 });
    counts.push(...(await requests()).map(({ body }) => decrypt(body).waiting));
  }
  expect(counts).toEqual([1, 2]);
});
