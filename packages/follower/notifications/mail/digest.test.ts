import { expect, it } from "vitest";
import { bareApi } from "../../../api/testing/caller.ts";
import { TAKE_ONE } from "../../../api/testing/matches.ts";
import { memoryStore } from "../../../log/memory.ts";
import { createFollower } from "../../follower.ts";
import { sideRows } from "../../testing/rig.ts";
import { copyMatches } from "../../upkeep/copy.ts";
import { confirmed } from "../testing/mail.ts";
import { DAY } from "../testing/people.ts";

const heldIn = (store) => sideRows(store, ({ key }) => key.includes("#held#"));
const matchesIn = ({ links }) => links.flatMap((link) => link.split("/m/")[1] ?? []);

/** An hour has just begun. */
async function fresh(body = {}) {
  const rig = await confirmed(body);
  rig.time.pass(3600 - ((rig.time.now() / 1000) % 3600));
  async function turn(clock = DAY) {
    const match = await rig.play({ clock });
    await match.move(1, TAKE_ONE);
    return match;
  }
  async function useUp() {
    const matches = [];
    for (let count = 0; count < 10; count++) matches.push(await turn());
    expect(await rig.mails()).toHaveLength(10);
    return matches;
  }
  return { ...rig, turn, useUp };
}

it("brings four of many challenges at once, a turn all the same, and then one mail that names them all", async () => {
  const { store, follower, strangersChallenge, turn, time, mails } = await fresh();
  const ids = [];
  for (let count = 0; count < 60; count++) ids.push((await strangersChallenge()).id);
  await Promise.all(ids.map(follower.look));
  expect(await mails()).toHaveLength(4);
  const { id } = await turn();
  expect(await mails()).toMatchObject([{ subject: expect.stringContaining("it's your turn") }]);
  time.pass(3600);
  const [digest, ...others] = await mails();
  expect([digest.subject, matchesIn(digest)[0], others]).toEqual(["Matches waiting for you: 61", id, []]);
  expect(matchesIn(digest).sort()).toEqual([id, ...ids].sort());
  for (const id of ids.slice(0, 3)) await follower.look(id);
  for (const _ of [1, 2, 3]) await strangersChallenge();
  expect([(await mails()).length, await heldIn(store)]).toEqual([3, []]);
  // The day's three of the confirmation, and this hour's three.
  expect(await sideRows(store, ({ partition }) => partition === "quotas")).toHaveLength(6);
});

it("names every match that waits, with most of the soonest one's time left", async () => {
  const { turn, useUp, time, mails } = await fresh();
  await useUp();
  const [slow, quick] = [await turn(), await turn({ secondsPerMove: 600 })];
  expect(await mails()).toEqual([]);
  time.pass(160);
  const [digest, ...others] = await mails();
  expect([matchesIn(digest).length, matchesIn(digest)[0], others]).toEqual([12, quick.id, []]);
  expect(digest.text).toMatch(new RegExp(`it's your turn. The deadline is .+\\n.+/m/${slow.id}`));
  await quick.move(2, TAKE_ONE);
  await quick.post(2, "resign");
  await mails();
  time.pass(3600);
  expect((await mails()).map(({ text }) => text)).toEqual([expect.stringContaining("Ann resigned")]);
});

it("sends nothing for a turn that was played meanwhile, and keeps the rest for later", async () => {
  const { store, turn, useUp, time, mails } = await fresh();
  await useUp();
  const [slow, quick] = [await turn(), await turn({ secondsPerMove: 600 })];
  await mails();
  await quick.move(2, TAKE_ONE);
  time.pass(160);
  expect([await mails(), await heldIn(store)]).toMatchObject([[], [{ value: { match: slow.id } }]]);
});

it("gathers chat as text, through a failure and a backup that is topped up", async () => {
  const { smtp, store, play, time, mails } = await fresh({ language: "ru" });
  const match = await play();
  for (let count = 1; count <= 17; count++) await match.post(1, "messages", { text: `${count} a.example` });
  expect(await mails()).toHaveLength(4);
  const [before, after] = [memoryStore(), memoryStore()];
  for (const copy of [before, after]) await copyMatches(store, copy, undefined);
  smtp.refuse = 451;
  time.pass(3600);
  await mails();
  smtp.refuse = 0;
  time.pass(60);
  const [{ text }] = await mails();
  expect(text).toMatch(/Более ранних сообщений: 3.\nBob: 8 a․example\n(.+\n){8}Bob: 17 a․example\n/);
  await copyMatches(store, after, undefined);
  const sent = [];
  for (const copy of [before, after]) {
    await createFollower(bareApi({ store: copy, now: time.now }).core, { mail: smtp.settings }).sweep();
    sent.push(smtp.mails.splice(0).length);
  }
  expect(sent).toEqual([1, 0]);
});

it("doesn't hold a reminder back until a day off", async () => {
  const { turn, useUp, time, mails } = await fresh();
  const until = (hour) => time.pass((Date.parse(`2027-01-04T${hour}Z`) - time.now()) / 1000);
  // Its reminder is due at about 23:30.
  const { id } = await turn({ secondsPerMove: 60_750, daysOff: ["tue"], timeZone: "UTC" });
  await mails();
  until("23:05");
  await useUp();
  until("23:35");
  expect([...(await mails()), ...(await mails())].map((mail) => matchesIn(mail).includes(id))).toEqual([
    true,
  ]);
  time.pass(3600);
  expect(await mails()).toEqual([]);
});
