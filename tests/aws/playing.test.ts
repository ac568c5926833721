// Two people in Chromium, through the Router. No request is held, so each hears of the other by polling.
import { expect, test } from "vitest";
import { mailedTo, subscribeOn } from "../browser/mail-steps.ts";
import { press, profileOf } from "../browser/screens.ts";
import { heapsOn, matchIdOf, shown, take } from "../browser/steps.ts";
import { eventually, PHONE, statusIs, useSiteOf } from "../browser/support.ts";
import { startDeployment } from "./testing/deployment.ts";
import { accept, invite, rowAtHome } from "./testing/steps.ts";

const site = useSiteOf(startDeployment);

async function clickOn(page, ...squares) {
  for (const name of squares) await page.locator(`[data-square="${name}"]`).click();
}

test("a match by invitation is played to its end, which both home pages list", async () => {
  const anna = await site.visitor();
  const invitation = await invite(anna, "Nim", () => anna.getByLabel("Stones in each heap").fill("2, 1"));
  const boris = await accept(site, invitation);

  await take(anna, 0, 1);
  await statusIs(boris, "Your turn");
  expect(await heapsOn(boris)).toEqual([1, 1]);
  await take(boris, 1, 1);
  await eventually(() => heapsOn(anna)).toEqual([1, 0]);
  await take(anna, 0, 1);
  await statusIs(anna, "You won!");
  await statusIs(boris, "Anna won");

  await site.server.drained();
  await (await rowAtHome(anna)).getByText("You won!").waitFor();
  await (await rowAtHome(boris)).getByText("Anna won").waitFor();
});

test("a reply planned on the analysis board is played while its maker is away", async () => {
  const anna = await site.visitor();
  const invitation = await invite(anna, "Chess", () => anna.getByLabel("1 day").first().check());
  const boris = await accept(site, invitation);
  await statusIs(anna, "Your turn");
  await press(anna, "Analyse");
  await shown(anna, "Try moves for both sides.");
  await clickOn(anna, "e2", "e4", "e7", "e5", "g1", "f3");
  await anna.getByRole("button", { name: /^Play and plan/ }).click();
  await shown(anna, "If e5, then Nf3.");
  const match = site.client.match(matchIdOf(anna), (await profileOf(anna)).key);
  await eventually(async () => (await match.plan()).lines).toHaveLength(1);
  await anna.close();

  await statusIs(boris, "Your turn");
  await clickOn(boris, "e7", "e5");
  await press(boris, "Send: e5");
  await boris.locator('[data-square="f3"][aria-label*="white knight"]').waitFor();
  await statusIs(boris, "Your turn");
  expect((await match.history()).map(({ description }) => description)).toEqual(["e4", "e5", "Nf3"]);
});

test("a confirmed address is told of its turn, and the mail leads another device to the move", async () => {
  const [email, mailed] = ["anna@example.org", mailedTo(site.server.mails)];
  const anna = await site.visitor();
  const invitation = await invite(anna, "Nim", () => anna.getByLabel("1 day").first().check());
  const id = matchIdOf(anna);
  await profileOf(anna);
  await anna.goto("/me");
  await subscribeOn(anna, email);
  await anna.goto((await mailed(email, /confirm/)).links[0]);
  await press(anna, "Confirm");
  await shown(anna, "Your address is confirmed");
  await anna.close();

  const boris = await accept(site, invitation);
  const { subject, links } = await mailed(email, new RegExp(`/m/${id}`));
  expect(subject).toMatch(/your turn/i);
  const phone = await site.visitor(PHONE);
  await phone.goto(links[0]);
  await press(phone, "Playing here? Sign in");
  await phone.getByLabel("The mail address that your profile").fill(email);
  await press(phone, "Mail me a link to sign in");
  await phone.goto((await mailed(email, /#sign-in=/)).links[0]);
  await press(phone, "Sign in here");
  await statusIs(phone, "Your turn");
  await take(phone, 0, 1);
  await press(phone, "Send: 1 from heap A");
  await statusIs(boris, "Your turn");
});
