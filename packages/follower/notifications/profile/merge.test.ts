import { expect, it } from "vitest";
import { NIM, refusalOf, TAKE_ONE } from "../../../api/testing/matches.ts";
import { memoryStore } from "../../../log/memory.ts";
import { markDeleted } from "../../../profiles/index.ts";
import { sideRows } from "../../testing/rig.ts";
import { copyMatches } from "../../upkeep/copy.ts";
import { listSubscriptions } from "../subscriptions.ts";
import { confirmed, EMAIL } from "../testing/mail.ts";
import { DAY, HOOK, people } from "../testing/people.ts";

const HEIRS = "https://hooks.example/heir";

/** Ann, who has a webhook, is about to be merged into `heir`. */
async function merging(heirsHook = HEIRS) {
  const rig = await people();
  const heir = await rig.person("Heir");
  await heir.post("/me/subscriptions", { url: heirsHook });
  await rig.subscribe();
  async function merge(bearer = heir, other = rig.ann) {
    rig.time.pass(1);
    expect((await bearer.post("/me/merge", { key: other.key })).status).toBe(201);
    rig.time.pass(1);
  }
  const heard = async () =>
    (await rig.requests()).map(({ url, body }) => `${url.split("/").at(-1)} ${JSON.parse(body).type}`).sort();
  return { ...rig, heir, merge, heard };
}

it("moves the subscriptions, replays nothing, and loses no turn or reminder", async () => {
  const { ann, bob, heir, store, time, follower, play, merge, heard, listed } = await merging();
  const [running, ended] = [await play({ clock: DAY }), await play()];
  const { id } = await bob.create({
    ...NIM,
    clock: DAY,
    seats: ["me", { seat: "invite", profile: heir.id }],
  });
  await heir.post(`/matches/${id}/join`);
  await bob.post(`/matches/${id}/messages`, { text: "Old" });
  await bob.post(`/matches/${id}/moves`, { move: TAKE_ONE });
  await running.post(1, "messages", { text: "Old" });
  await ended.post(1, "resign");
  await heard();
  await running.move(1, TAKE_ONE);
  await merge();
  // The match is looked at before either profile is.
  await follower.look(running.id);
  expect(await heard()).toEqual(["ann match.turn"]);
  for (const log of [ann.id, heir.id, running.id, ended.id, id]) await follower.look(log);
  expect([await heard(), await listSubscriptions(store.side, ann.id)]).toEqual([[], []]);
  expect((await listed(heir.key)).map(({ url }) => url).sort()).toEqual([HOOK, HEIRS]);
  time.pass(70_000);
  expect(await heard()).toEqual(["ann", "ann", "heir", "heir"].map((who) => `${who} match.reminder`));
});

it("tells one URL once of either's matches, through a second merge, and ends it as one", async () => {
  const { api, heir, person, play, merge, heard, listed } = await merging(HOOK);
  const match = await play();
  await match.move(1, TAKE_ONE);
  const last = await person();
  await merge();
  await match.post(1, "messages", { text: "Between" });
  await merge(last, heir);
  expect(await heard()).toEqual(["ann match.message", "ann match.turn"]);
  const [{ id }, ...others] = await listed(last.key);
  await api.request("DELETE", `/me/subscriptions/${id}`, { token: last.key });
  await match.post(1, "resign");
  expect([others, await heard()]).toEqual([[], []]);
});

it("tells of a fixture that names the old id", async () => {
  const { league, heir, merge, heard } = await merging();
  const cup = await league(["A", "B"], {}, { start: false });
  await merge(heir, cup.people[1]);
  await cup.asHost("start");
  expect(await heard()).toEqual(["heir match.challenge"]);
});

it("loses none past five, in a backup either, and takes no more", async () => {
  const { ann, heir, store, merge, heard, listed } = await merging();
  for (const n of [1, 2, 3, 4])
    for (const who of [ann, heir]) await who.post("/me/subscriptions", { url: `${HOOK}/${who.id}/${n}` });
  const copy = memoryStore();
  await copyMatches(store, copy, undefined);
  await merge().then(heard);
  expect(await listed(heir.key)).toHaveLength(10);
  expect(refusalOf(await heir.post("/me/subscriptions", { url: HOOK }))).toMatch("limit-reached");
  await copyMatches(store, copy, undefined);
  const counts = [ann, heir].map(async ({ id }) => (await listSubscriptions(copy.side, id)).length);
  expect(await Promise.all(counts)).toEqual([0, 10]);
});

it("brings none to a bearer whose key was replaced meanwhile", async () => {
  const { heir, play, merge, heard, listed } = await merging();
  const match = await play();
  await merge();
  const { key } = (await heir.post("/me/reset")).body;
  await match.post(1, "resign");
  expect([await heard(), await listed(key)]).toEqual([[], []]);
});

it("signs in to the heir by a new code alone, and keeps the links that were sent", async () => {
  const { ann, person, challenge, confirmation, addAddress, open, mails, codes, use, listed } =
    await confirmed();
  const [heir, last] = [await person("Heir"), await person("Last")];
  const [[early]] = await codes();
  await heir.post("/me/merge", { key: ann.key });
  expect(refusalOf(await use(early))).toBe("403 token-invalid");
  const [[code, ...others]] = await codes();
  expect([(await use(code)).body.profile.id, others]).toEqual([heir.id, []]);
  expect(refusalOf(await use(early))).toBe("403 token-invalid");
  await addAddress(last, EMAIL.toUpperCase());
  await last.post("/me/merge", { key: heir.key });
  await challenge();
  expect([(await mails()).length, (await codes())[0].length]).toEqual([1, 1]);
  await open("POST", confirmation.links[1]);
  expect([await listed(last.key), await codes()]).toEqual([[], []]);
});

it("erases the rows of all a profile's ids when the follower finishes its deletion", async () => {
  const { api, ann, id, store, follower, person, challenge, mails } = await confirmed();
  const heir = await person();
  await heir.post("/me/merge", { key: ann.key });
  const match = await challenge();
  await markDeleted(api.core, heir.id);
  for (const log of [match.id, heir.id]) await follower.look(log);
  const left = await sideRows(
    store,
    (row) => /mailto:|addresses#/.test(JSON.stringify(row)) || row.key.includes(id),
  );
  expect([left, await mails()]).toEqual([[], []]);
});
