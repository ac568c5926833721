import { expect, it } from "vitest";
import { NIM } from "../../../api/testing/matches.ts";
import { confirmed } from "../testing/mail.ts";
import { HOOK, people } from "../testing/people.ts";
import { leagueWebhookSchema, webhookSchema } from "../webhook.ts";

/** Ann and Bob play at the table of a host who doesn't. */
async function hosted({ api, ann, bob }) {
  const match = await api.start({ ...NIM, seats: ["invite", "invite"] }, { join: false });
  for (const [index, who] of [ann, bob].entries())
    await who.post(`${match.path}/join`, { invite: match.seats[index].invite });
  async function handOver() {
    const { invite } = (await api.post(`${match.path}/seats/1/reset`, {}, { token: match.host })).body;
    return (await api.post(`${match.path}/join`, { invite, name: "Cid" })).body.token;
  }
  return { ...match, handOver };
}

it("tells a profile that the host took its seat, and then nothing more of the match", async () => {
  const rig = await people();
  const { bob, subscribe, requests, told } = rig;
  await subscribe();
  const match = await hosted(rig);
  await requests();
  await match.handOver();
  await bob.post(`${match.path}/messages`, { text: "Who is this?" });
  const bodies = (await requests()).map(({ body }) => webhookSchema.parse(JSON.parse(body)));
  expect(bodies).toMatchObject([{ type: "match.displaced", data: { id: match.id, player: 1 } }]);
  await bob.post(`${match.path}/resign`);
  expect(await told()).toEqual([]);
});

it("says so by mail, and in the finish to the others", async () => {
  const rig = await confirmed();
  const { bob, addAddress, mails } = rig;
  await addAddress(bob, "bob@example.org");
  const match = await hosted(rig);
  await mails();
  await match.handOver();
  expect((await mails()).map(({ text }) => text)).toEqual([expect.stringContaining("taken your seat")]);
  await bob.post(`${match.path}/resign`);
  expect(await mails()).toMatchObject([
    { rcpt: ["bob@example.org"], text: expect.stringContaining("The host handed seat 1 to someone else.") },
  ]);
});

it.each(["me", "invite"])("doesn't tell a host who reset their own `%s` seat", async (seat) => {
  const { api, ann, subscribe, told } = await people();
  await subscribe();
  const match = await ann.create({ ...NIM, seats: [seat, "invite"] });
  if (seat === "invite") await ann.post(`${match.path}/join`, { invite: match.seats[0].invite });
  expect((await api.post(`${match.path}/seats/1/reset`, {}, { token: match.host })).status).toBe(201);
  expect(await told()).toEqual([]);
});

it.each([true, false])("tells an entrant once, with fixtures under way: %s", async (start) => {
  const { league, person, time, network, requests, follower } = await people();
  const cup = await league(["A", "B", "C", "D"], {}, { start });
  if (start) await cup.begin((await cup.open()).find(({ entrants }) => entrants.includes(1)));
  time.pass(1);
  await cup.people[1].post("/me/subscriptions", { url: HOOK });
  const { invite } = (await cup.asHost("entrants/1/reset")).body;
  await (await person()).post(`${cup.path}/join`, { invite });
  network.status = 503;
  await requests();
  network.status = 200;
  time.pass(60);
  expect((await requests()).map(({ body }) => leagueWebhookSchema.parse(JSON.parse(body)))).toMatchObject([
    { type: "league.displaced", data: { id: cup.id, entrant: 1, link: `http://localhost/l/${cup.id}` } },
  ]);
  await follower.look(cup.id);
  expect(await requests()).toEqual([]);
});
