import { expect, onTestFinished, test } from "vitest";
import { newProfile, ProfileClient } from "../../packages/client/index.ts";
import { mailbox } from "../../packages/follower/notifications/testing/mailbox.ts";
import { serve } from "../support/server.ts";
import { officeLeague } from "./league-screens.ts";
import { created, press, profileOf, signIn, twoPeople } from "./screens.ts";
import { confirmed, heapsOn, linkIn, matchIdOf, opened, shown, take } from "./steps.ts";
import { eventually, FAILED_REQUEST, PHONE, statusIs, useSite } from "./support.ts";

const site = useSite({ flags: ["--allow-webhook-host", "127.0.0.1"] });

const NIM = { type: "nim", options: { heaps: [3, 4, 5], first: 1 } };
const REFUSED = { expectedErrors: FAILED_REQUEST };
const DAY = 86_400;

const idsIn = async (me) => (await me.matches()).matches.map(({ id }) => id).sort();
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test("the first match makes a profile, whose link plays every seat on a phone, until the key is replaced", async () => {
  const { id, anna, boris } = await twoPeople(site.client, NIM);
  const laptop = await opened(site, anna.link, REFUSED);
  await created(laptop, "Nim");
  const { key } = await profileOf(laptop);
  const me = new ProfileClient(site.server.url, key);
  await eventually(() => idsIn(me)).toEqual([id, matchIdOf(laptop)].sort());
  await laptop.getByRole("link", { name: "Profile" }).click();
  const link = await linkIn(laptop, "Your profile's link");

  const own = await twoPeople(site.client, NIM);
  const phone = await opened(site, own.anna.link, { ...PHONE, ...REFUSED });
  await phone.goto("/lobby");
  const before = await stored(phone);
  await phone.goto(link);
  await shown(phone, "use only a link of your own");
  expect(await stored(phone)).toEqual(before);
  await press(phone, "Use this profile here");
  await phone.locator(`a[href="/m/${own.id}"]`).waitFor();
  await phone.locator(`a[href="/m/${id}"]`).click();
  await statusIs(phone, "Your turn");
  await phone.locator('[data-cell="0"]').press("Enter");
  await statusIs(phone, "Boris to move");
  await eventually(async () => (await anna.read()).ply).toBe(1);
  await press(phone, "Links");
  await shown(phone, "no link for this seat alone");
  const links = await phone.locator("input").evaluateAll((all) => all.map((input) => input.value));
  expect(`${links} ${phone.url()} ${await phone.content()}`).not.toContain(key);
  expect(await idsIn(me)).not.toContain(own.id);

  await confirmed(laptop, "Replace the key");
  await shown(laptop, "The key is replaced");
  const fresh = await linkIn(laptop, "Your profile's link");
  await phone.goto("/");
  await shown(phone, "no longer works");
  await phone.locator(`a[href="/m/${id}"]`).waitFor();
  await phone.getByRole("link", { name: "What to do" }).click();
  await shown(phone, "The matches saved here");
  await phone.getByLabel("Paste your link").fill(fresh);
  await press(phone, "Open");
  await press(phone, "Use this profile here");
  await phone.getByRole("link", { name: "Profile", exact: true }).click();
  await press(phone, "Add them");
  await eventually(() => idsIn(new ProfileClient(site.server.url, fresh.split("=")[1]))).toContain(own.id);

  // The laptop's own token has ended with the old key.
  await eventually(() => anna.read().catch(({ code }) => code)).toBe("token-invalid");
  await boris.move({ heap: 1, take: 1 });
  await laptop.goto(`/m/${id}`);
  await statusIs(laptop, "Your turn");
  await take(laptop, 2, 5);
  await eventually(async () => (await boris.read()).ply).toBe(3);
});

test("a challenge reaches the home page unasked, and is declined or accepted there", async () => {
  const me = await newProfile(site.server.url, { name: "Boris" });
  const boris = await site.visitor(PHONE);
  await signIn(boris, me);
  const anna = await site.visitor();
  async function challenge() {
    await anna.goto(`/p/${(await me.read()).id}.`);
    await anna.getByLabel("Your name").fill("Anna");
    await anna.getByRole("radio", { name: "Nim" }).check();
    await anna.getByRole("radio", { name: "1 day" }).check();
    await anna.getByRole("radio", { name: "7 days" }).check();
    await press(anna, "Send the challenge");
    await statusIs(anna, "Challenge sent");
    await shown(boris, "Challenges you");
  }
  await challenge();
  await press(boris, "Decline");
  await statusIs(anna, "Boris declined to play");
  await boris.getByText("Challenges you").waitFor({ state: "detached" });

  await challenge();
  await press(boris, "Accept");
  await shown(boris, "In reserve: Anna 7 days · Boris 7 days");
  expect([boris.url(), await heapsOn(boris)]).toEqual([anna.url(), await heapsOn(anna)]);
});

test("time is given, and a draw is declined and then agreed", async () => {
  const { anna, boris } = await twoPeople(site.client, { ...NIM, clock: { secondsPerMove: DAY } });
  const [first, second] = await Promise.all([opened(site, anna.link), opened(site, boris.link, PHONE)]);
  const deadline = async () => Date.parse((await anna.read()).deadline);
  const due = await deadline();
  await press(second, "Give time");
  await press(second, "+3 days");
  await shown(first, "Boris added 3 days to the clock.");
  expect([(await deadline()) - due, await first.getByText("Give time").count()]).toEqual([3 * DAY * 1000, 0]);

  await press(first, "Offer a draw");
  await press(second, "Decline");
  await shown(first, "Boris declined the draw.");
  await press(second, "Offer a draw");
  await press(second, "Withdraw");
  await shown(first, "Boris called the draw off.");
  await press(second, "Offer a draw");
  await press(first, "Accept the draw");
  await statusIs(second, "Draw");
  expect((await anna.read()).result).toMatchObject({ winner: null, reason: "agreed" });
});

test("notifications are set once, and a deleted profile leaves the seats", async () => {
  const page = await site.visitor();
  const match = await created(page, "Nim");
  const me = new ProfileClient(site.server.url, (await profileOf(page)).key);
  await page.goto("/me");
  await page.getByText("In Slack, Teams").click();
  await page.getByRole("radio", { name: "ntfy" }).check();
  for (const wanted of [`${site.server.url}`, "already on the list"]) {
    await page.getByLabel("The topic's address").fill(`${site.server.url}/api/v1/no-such-topic`);
    await press(page, "Add");
    await page.locator(".ruled, .notice").getByText(wanted).waitFor();
  }
  expect([await me.subscriptions(), await page.getByText("By mail").count()]).toMatchObject([
    [{ format: "ntfy" }],
    0,
  ]);
  await site.client.create({ type: "nim", seats: ["me", { seat: "invite", profile: (await me.read()).id }] });
  await eventually(async () => (await me.subscriptions())[0].lastFailure).toBeTruthy();
  await page.reload();
  await shown(page, "Not delivered on");

  await confirmed(page, "Delete the profile");
  await shown(page, "Make it now");
  await expect(me.read()).rejects.toMatchObject({ code: "token-invalid" });
  await page.goto(match);
  await statusIs(page, "Waiting for your friend");
});

test("a server that sends mail offers it, and the page shows it unconfirmed until its link is used", async () => {
  const { mails, settings } = await mailbox();
  const server = await serve({
    store: "memory",
    flags: ["--smtp-url", settings.smtpUrl, "--mail-from", settings.from],
  });
  onTestFinished(() => server.stop());
  const page = await site.visitor({ baseURL: server.url });
  await page.goto("/me");
  await press(page, "Make it now");
  await page.getByLabel("By mail").fill("anna@example.org");
  await press(page, "Send a confirmation");
  await shown(page, "Not confirmed yet");
  await eventually(() => mails.length).toBe(1);
  await page.goto(mails[0].links[0]);
  await Promise.all([
    page.waitForResponse((response) => response.request().method() === "POST"),
    page.getByRole("button").click(),
  ]);
  await page.goto("/me");
  await shown(page, "anna@example.org");
  expect(await page.getByText("Not confirmed yet").count()).toBe(0);
});

test("declining a league's match asks first, since that loses it", async () => {
  const { asHost, profiles } = await officeLeague(site.client, 2);
  await asHost.start();
  const page = await site.visitor();
  await signIn(page, profiles[0]);
  await confirmed(page, "Decline");
  await eventually(async () => (await asHost.read()).fixtures[0].result?.winner).toBe(2);
});

test("two profiles merge when asked, once they no longer play each other", async () => {
  const [laptop, phone] = [await site.visitor(), await site.visitor({ ...PHONE, ...REFUSED })];
  await created(phone, "Nim");
  const [own, old] = [matchIdOf(phone), await profileOf(phone)];
  await created(laptop, "Nim");
  const shared = matchIdOf(laptop);
  await phone.goto(await linkIn(laptop, "Invitation"));
  await press(phone, "Join the match");
  await phone.locator(".nim-heap").first().waitFor();
  const me = new ProfileClient(site.server.url, (await profileOf(laptop)).key);

  await phone.goto(me.link);
  await confirmed(phone, "Merge the profiles");
  await phone.getByRole("link", { name: "Open the match" }).click();
  await confirmed(phone, "Resign");
  await shown(phone, "resigned");
  expect([matchIdOf(phone), await profileOf(phone)]).toMatchObject([shared, { key: old.key }]);

  await phone.goto(me.link);
  await phone.route("**/me/merge", (route) => route.fetch().then(() => route.abort()));
  const lost = phone.waitForEvent("requestfailed");
  await confirmed(phone, "Merge the profiles");
  await lost;
  await phone.goto("about:blank");
  await phone.unroute("**/me/merge");
  await phone.goto("/");
  await phone.locator(`a[href="/m/${own}"]`).waitFor();
  await eventually(async () => (await profileOf(phone)).key).toBe(me.key);
  await eventually(() => idsIn(me)).toEqual([own, shared].sort());
});

test("the browser is asked to keep its storage once there is something in it, and not on every page", async () => {
  const page = await site.visitor();
  let asked = 0;
  await page.exposeFunction("persist", () => ++asked > 0);
  await page.addInitScript(
    () => navigator.storage && Object.assign(navigator.storage, { persist: () => persist() }),
  );
  await page.goto("/");
  await shown(page, "High scores");
  expect(asked).toBe(0);
  await page.goto(await created(page, "Nim"));
  await shown(page, "It works once");
  expect(asked).toBe(1);
});

test("the warning before a deletion counts the matches on every page of the list", async () => {
  const me = await newProfile(site.server.url, { name: "Anna" });
  for (let made = 0; made < 45; made++) await me.create(NIM);
  const page = await site.visitor();
  await signIn(page, me);
  await page.goto("/me");
  await press(page, "Delete the profile");
  await shown(page, /withdraws from its leagues.*challenges end.*45 unfinished matches/);
});

test("a challenge says when it lapses, and an eleventh why it isn't sent", async () => {
  const [me, rival] = await Promise.all(
    ["Anna", "Boris"].map((name) => newProfile(site.server.url, { name })),
  );
  const { id } = await rival.read();
  const challenge = () => me.create({ type: "nim", seats: ["me", { seat: "invite", profile: id }] });
  const { match } = await challenge();
  for (let sent = 1; sent < 10; sent++) await challenge();
  const page = await site.visitor(REFUSED);
  await signIn(page, me);
  await page.goto(`/m/${match.id}`);
  await shown(page, "lapses, and the match is cancelled");
  await page.goto(`/p/${id}`);
  await shown(page, "It lapses after 14 days.");
  await page.getByRole("radio", { name: "Nim" }).check();
  await press(page, "Send the challenge");
  await shown(page, "too many challenges to answer");
});
