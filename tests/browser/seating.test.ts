// Seats and entrants that change hands, and who may make them.
import { expect, test } from "vitest";
import { LeagueClient, newLeague, newProfile } from "../../packages/client/index.ts";
import { officeLeague } from "./league-screens.ts";
import { created, handedOver, press, signIn } from "./screens.ts";
import { confirmed, heapsOn, linkIn, matchIdOf, opened, shown } from "./steps.ts";
import { eventually, FAILED_REQUEST, PHONE, statusIs, useSite } from "./support.ts";

const site = useSite();
const REFUSED = { ...PHONE, expectedErrors: FAILED_REQUEST };

const chat = (page) => page.locator(".messages [role=log] p").allTextContents();

test("a host who plays is offered a new match from the position, and not her rival's seat", async () => {
  const page = await site.visitor(PHONE);
  const first = await created(page, "Nim");
  await site.client.match(matchIdOf(page)).join({ invite: await linkIn(page, "Invitation") });
  await page.locator('[data-cell="0"]').press("Enter");
  await statusIs(page, "Player 2 to move");
  const heaps = await heapsOn(page);
  await press(page, "Links");
  await page.getByText("A link was leaked or lost").click();
  expect(await page.getByRole("button", { name: /Reissue/ }).count()).toBe(0);
  await press(page, "New match from this position");
  await page.waitForURL((url) => url.href !== first);
  const guest = await site.visitor();
  await guest.goto(await linkIn(page, "Invitation"));
  await press(guest, "Join the match");
  await statusIs(guest, "Your turn");
  expect(await heapsOn(guest)).toEqual(heaps);
});

test("a displaced player is told at home and in the match, whose chat and result show the handover", async () => {
  const { id, boris, successor, host } = await handedOver(site.client);
  const page = await site.visitor(REFUSED);
  await signIn(page, boris);
  await page.getByRole("link", { name: /The organiser handed your seat over/ }).click();
  await shown(page, "so you can only watch");
  await eventually(() => chat(page)).toEqual(["Boris (former player) Back on Monday.", "Chen Hello!"]);
  expect(await page.locator(".players .seat-2").textContent()).toMatch(/^Chen\s+handed over$/);
  expect(await page.getByRole("button", { name: "Resign" }).count()).toBe(0);
  await successor.resign();
  await shown(page, "The host handed seat 2 to someone else.");

  await page.goto((await host.resetSeat(2)).link);
  await shown(page, "Your seat: Chen");
  expect([matchIdOf(page), await page.getByLabel("Your name").count()]).toEqual([id, 0]);
});

test("an open seat is left, shows as free to everyone, and is taken again", async () => {
  const { match } = await site.client.create({ type: "nineteen", seats: ["me", "open", "invite"] });
  const page = await site.visitor(REFUSED);
  async function sit(name) {
    await page.getByLabel("Your name").fill(name);
    await press(page, "Join the match");
    await shown(page, "Leave the match");
  }
  await page.goto(`/m/${match.id}`);
  await sit("Boris");
  await press(page, "Messages");
  await page.getByLabel("Watchers can read").fill("Anyone?");
  await page.keyboard.press("Enter");
  const watcher = await opened(site, `/m/${match.id}`);
  await shown(watcher, "Someone else has taken the open seat");
  await shown(watcher, "Anyone?");

  for (const reloads of [false, true]) {
    if (reloads) await page.reload();
    await confirmed(page, "Leave the match");
    for (const each of [page, watcher]) await shown(each, "A seat is free.");
    await eventually(() => page.evaluate((id) => localStorage[`turnlog:secrets:${id}`], match.id)).toBe(
      undefined,
    );
    await press(page, "Join");
    await sit("Chen");
  }
  await eventually(() => chat(watcher)).toEqual(["Boris (former player) Anyone?"]);
});

test("a league's key runs it on any device, and a new host link or key replaces its invitations", async () => {
  const me = await newProfile(site.server.url, { name: "Anna" });
  const terms = {
    title: "Cup",
    type: "nim",
    system: "round-robin",
    clock: { secondsPerMove: 600 },
    signUp: true,
  };
  const { league, hostLink, signUp } = await newLeague(site.server.url, terms, { profileKey: me.key });
  const [page, deputy] = [await site.visitor(REFUSED), await site.visitor(REFUSED)];
  const seen = new Set([signUp.link]);
  async function expectNewInvitation() {
    await press(page, "Sign-up link");
    const link = await linkIn(page, "Sign-up link");
    expect(seen).not.toContain(link);
    seen.add(link);
    await new LeagueClient(site.server.url, league.id).checkInvitation(link.split("=")[1]);
    await press(page, "Close");
  }
  await deputy.goto(hostLink);
  await shown(deputy, "Start the league");
  await signIn(page, me);
  await page.goto(`/l/${league.id}`);
  await press(page, "Links");
  await confirmed(page, "Replace the host's link");
  expect(await linkIn(page, "Host link")).not.toBe(hostLink);
  await press(page, "Close");
  await expectNewInvitation();
  await deputy.getByText("Start the league").waitFor({ state: "detached" });

  await page.goto("/me");
  await confirmed(page, "Replace the key");
  await shown(page, "Send the new ones");
  await page.getByRole("link", { name: "Cup" }).click();
  await shown(page, "Save my link");
  await expectNewInvitation();
  await press(page, "Links");
  await shown(page, "To get a host link here, replace it.");
});

test("a new host link whose answer was lost reaches a host who has only the old one", async () => {
  const { hostLink } = await officeLeague(site.client, 0);
  const page = await site.visitor(REFUSED);
  await page.goto(hostLink);
  await shown(page, "Start the league");
  await press(page, "Links");
  await page.route("**/host/reset", (route) => route.fetch().then(() => route.abort()));
  const lost = page.waitForEvent("requestfailed");
  await confirmed(page, "Replace the host's link");
  await lost;
  await page.goto("about:blank");
  await page.unroute("**/host/reset");
  await page.goto(hostLink.split("#")[0]);
  await shown(page, "Copy all invitations");
  await press(page, "Links");
  expect(await linkIn(page, "Host link")).not.toBe(hostLink);
});

test("an entrant's handover is told beforehand, at home and in the tables", async () => {
  const { id, asHost, profiles } = await officeLeague(site.client, 2);
  await asHost.start();
  const [standIn, page] = [await site.visitor(), await site.visitor(REFUSED)];
  await standIn.goto((await asHost.reset(2)).link);
  await shown(standIn, "The organiser can hand your place to someone else.");
  await press(standIn, "Enter the league");
  await shown(standIn, "Withdraw");
  await signIn(page, profiles[1]);
  await page.getByRole("article").last().scrollIntoViewIfNeeded();
  await page
    .locator(`a.match-row[href="/l/${id}"]`)
    .getByText("The organiser handed your place over")
    .click();
  await page.getByRole("rowheader", { name: /Boris.*handed over/ }).waitFor();
  await page.getByRole("radio", { name: "Crosstable" }).check();
  await page.locator(".league-cross").getByText("handed over").waitFor();
});
