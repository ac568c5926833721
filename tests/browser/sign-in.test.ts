import { afterAll, expect, test } from "vitest";
import { newProfile, requestSignIn } from "../../packages/client/index.ts";
import { mailbox } from "../../packages/follower/notifications/testing/mailbox.ts";
import { created, press, profileOf, signIn } from "./screens.ts";
import { confirmed, shown } from "./steps.ts";
import { eventually, expectAccessible, FAILED_REQUEST, PHONE, useSite } from "./support.ts";

const { mails, settings } = await mailbox({}, afterAll);
const site = useSite({ flags: ["--smtp-url", settings.smtpUrl, "--mail-from", settings.from] });
const phone = () => site.visitor({ ...PHONE, expectedErrors: FAILED_REQUEST });

/** Waits for a mail with such a link, and takes it out of the mailbox. */
async function mailed(email, pattern) {
  const find = () => mails.findIndex(({ rcpt, links }) => rcpt[0] === email && pattern.test(links[0]));
  await eventually(find).not.toBe(-1);
  return mails.splice(find(), 1)[0].links[0];
}

const confirmMail = async (email) => fetch(await mailed(email, /confirm/), { method: "POST" });

/** A profile with one match, whose address is confirmed. */
async function anna(email) {
  const me = await newProfile(site.server.url, { name: "Anna" });
  const { match } = await me.create({ type: "nim" });
  await me.subscribe({ email });
  await confirmMail(email);
  return { me, id: (await me.read()).id, row: `a[href="/m/${match.id}"]` };
}

async function askForLink(page, email) {
  await page.getByLabel("The mail address that your profile").fill(email);
  await press(page, "Mail me a link to sign in");
  await shown(page, "a mail is on its way");
  return mailed(email, /#sign-in=/);
}

test("a new device signs in on a click, through a lost answer and a reload, and the link then offers another", async () => {
  const email = "new@example.org";
  const { me, row } = await anna(email);
  const [page, scanner] = [await phone(), await phone()];
  await page.goto("/me");
  const link = await askForLink(page, email);
  await expectAccessible(page);
  await scanner.goto(link);
  await shown(scanner, "Sign in here");

  await page.goto(link);
  await page.route("**/sign-ins/use", (route) => route.fetch().then(() => route.abort()));
  const lost = page.waitForEvent("requestfailed");
  await press(page, "Sign in here");
  await lost;
  await page.goto("about:blank");
  await page.unroute("**/sign-ins/use");
  await page.goto(link);
  await press(page, "Sign in here");
  await page.locator(row).waitFor();
  expect(await me.read()).toMatchObject({ name: "Anna" });

  await press(scanner, "Sign in here");
  await shown(scanner, "This link doesn't work");
  await expectAccessible(scanner);
  await scanner.goto(await askForLink(scanner, email));
  await press(scanner, "Sign in here");
  await scanner.locator(row).waitFor();
});

test("a device with another profile keeps both until its owner chooses", async () => {
  const email = "both@example.org";
  const { me, id, row } = await anna(email);
  const page = await phone();
  await created(page, "Nim");
  const own = await profileOf(page);
  await requestSignIn(site.server.url, email);
  await page.goto(await mailed(email, /#sign-in=/));
  await press(page, "Sign in here");
  await shown(page, "Merge the profiles");
  await page.getByRole("link", { name: "Not now" }).click();
  expect([await profileOf(page), (await me.matches()).matches.length]).toEqual([own, 1]);

  await page.goto("/me");
  await page.getByRole("link", { name: "Anna", exact: true }).click();
  await confirmed(page, "Merge the profiles");
  await page.locator(row).waitFor();
  expect(await profileOf(page)).toMatchObject({ id });
  await eventually(() => page.locator(".match-row").count()).toBe(2);
});

test("a new key asks for the address again, by which a device with the old key gets back in", async () => {
  const email = "again@example.org";
  const { me, row } = await anna(email);
  const [laptop, old] = [await site.visitor({ expectedErrors: FAILED_REQUEST }), await phone()];
  for (const page of [laptop, old]) await signIn(page, me);
  await laptop.goto("/me");
  await shown(laptop, "It can sign in.");
  await confirmed(laptop, "Replace the key");
  await shown(laptop, "No mail address can sign in now.");
  await laptop.reload();
  await shown(laptop, "No mail address can sign in now.");
  await expectAccessible(laptop);
  await laptop.getByLabel("By mail").fill(email);
  await press(laptop, "Send a confirmation");
  await confirmMail(email);

  await old.goto("/me");
  await old.goto(await askForLink(old, email));
  await press(old, "Sign in here");
  await old.locator(row).waitFor();
  expect(await profileOf(old)).not.toHaveProperty("ended");
});

test("an address that was confirmed for mail alone is shown so, and can be entered again", async () => {
  const email = "old@example.org";
  const page = await phone();
  await signIn(page, (await anna(email)).me);
  await page.route("**/me/subscriptions", async (route) => {
    if (route.request().method() !== "GET") return route.fallback();
    const { subscriptions } = await (await route.fetch()).json();
    return route.fulfill({
      json: { subscriptions: subscriptions.map((one) => ({ ...one, signIn: false })) },
    });
  });
  await page.goto("/me");
  await shown(page, "It can't sign in until it is confirmed again.");
  await page.getByLabel("By mail").fill(email);
  const posted = page.waitForResponse((response) => response.request().method() === "POST");
  await press(page, "Send a confirmation");
  expect((await posted).ok()).toBe(true);
  await page.unrouteAll({ behavior: "ignoreErrors" });
});
