import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { join } from "../../packages/client/index.ts";
import { PLAIN_HOST } from "./browser.ts";
import { created, press, settled, twoPeople } from "./screens.ts";
import { confirmed, heapsOn, hold, linkIn, matchIdOf, opened, shown, take } from "./steps.ts";
import { eventually, FAILED_REQUEST, PHONE, statusIs, useSite } from "./support.ts";

const site = useSite();
const NIM = { type: "nim" };

test("two browsers play Only Forward to the end through an invitation, and one reloads midway", async () => {
  const [anna, boris] = [await site.visitor(), await site.visitor(PHONE)];
  await anna.goto("/");
  await anna.getByLabel("Your name").fill("Anna");
  await anna.getByRole("article", { name: "Only Forward" }).getByRole("button", { name: "Options" }).click();
  await anna.getByRole("spinbutton", { name: /columns|width/i }).fill("3");
  await press(anna, "Start");
  await boris.goto(await linkIn(anna, "Invitation"));
  await shown(boris, "Anna invites you to play");
  await boris.getByLabel("Your name").fill("Boris");
  await press(boris, "Join the match");

  const match = site.client.match(matchIdOf(anna));
  const pages = [anna, boris];
  for (const page of pages) {
    await statusIs(page, "Set up your side");
    expect(await page.getByRole("gridcell", { name: /piece of/ }).count()).toBe(0);
    await press(page, "Ready");
  }
  expect(new URL(boris.url()).hash).toBe("");

  await eventually(async () => (await match.read()).phase).not.toBe("preparing");
  for (let now = await match.read(); !now.result; now = await match.read()) {
    const mover = pages[now.turn[0] - 1] as Page;
    if (now.ply === 1) await mover.reload();
    await statusIs(mover, "Your turn");
    await eventually(() => mover.title()).toMatch(/^● \(1\) Your turn/);
    expect(await mover.locator("link[rel=icon]").getAttribute("href")).toBe("/icon-turn.svg");
    const longest = Math.max(...now.moves.map(({ steps }) => steps));
    await mover
      .getByRole("gridcell", { name: `move ${longest} forward` })
      .first()
      .click();
    await eventually(async () => (await match.read()).ply).toBe(now.ply + 1);
  }
  await eventually(async () => (await match.read()).result).toBeTruthy();
  const { result, players, options } = await match.read();
  expect(options).toMatchObject({ width: 3 });
  await statusIs(pages[result.winner - 1], "You won!");
  await statusIs(pages[2 - result.winner], `${players[result.winner - 1].name} won`);
});

test("a scanner that loads an invitation claims nothing, and a used one resumes or offers to watch", async () => {
  const { match, seats } = await site.client.create({ ...NIM, options: { first: 2 } });
  const page = await site.visitor();
  const methods = new Set<string>();
  page.on("request", (request) => methods.add(request.method()));
  await page.goto(seats[1].link);
  await shown(page, "How to play");
  await settled(page);
  expect([...methods]).toEqual(["GET"]);
  expect((await site.client.match(match.id).read()).vacant).toEqual([2]);

  await press(page, "Join the match");
  await shown(page, "Send my link to myself");
  await page.goto("about:blank");
  await page.goto(seats[1].link);
  await statusIs(page, "Your turn");

  await press(page, "Send my link to myself");
  const stranger = await opened(site, seats[1].link);
  await shown(stranger, "This invitation has been used");
  await stranger.getByLabel("Paste your link").fill(`Mine: <${await linkIn(page, "Your private link")}>.`);
  await press(stranger, "Open");
  await statusIs(stranger, "Your turn");
  await eventually(() => new URL(stranger.url()).hash).toBe("");
});

test("over plain HTTP on another host, the invitation is copied and comes with a warning", async () => {
  const page = await site.visitor({ baseURL: `http://${PLAIN_HOST}:${site.server.port}` });
  await created(page, "Nim");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await shown(page, "only on your own network");
  await press(page, "Copy");
  await shown(page, "Link copied.");
  await page.reload();
  const invitation = await linkIn(page, "Invitation");
  expect(invitation).toContain(`//${PLAIN_HOST}:`);

  await page.getByRole("link", { name: "Turnlog" }).click();
  await page.getByLabel("Paste your link").press("ControlOrMeta+V");
  expect(await page.getByLabel("Paste your link").inputValue()).toBe(invitation);
});

test("an organiser reissues a lost seat, which ends its old link", async () => {
  const { match, seats, host: token } = await site.client.create({ ...NIM, seats: ["invite", "invite"] });
  const host = await opened(site, `/m/${match.id}#host=${token}`);
  const anna = await join(seats[0].link);
  const lost = await site.visitor({ expectedErrors: FAILED_REQUEST });
  await lost.goto(seats[1].link);
  await shown(lost, "The organiser can hand your seat to someone else.");
  await lost.getByLabel("Your name").fill("Boris");
  await press(lost, "Join the match");
  await lost.locator(".nim-heap").first().waitFor();
  await anna.move({ heap: 0, take: 1 });

  await press(host, "Links");
  await host.getByText("A link was leaked or lost").click();
  await confirmed(host, "Reissue the seat: Boris");
  await shown(lost, "The organiser has handed your seat over");
  const fresh = await site.visitor();
  await fresh.goto(await linkIn(host, "Invitation: Boris"));
  await press(fresh, "Join the match");
  await take(fresh, 1, 1);
  await eventually(() => heapsOn(host)).toEqual([2, 3, 5]);
});

test("undo needs consent, resigning needs confirming, and a rematch needs no new invitation", async () => {
  const table = await twoPeople(site.client, NIM);
  const [anna, boris] = [await opened(site, table.anna.link), await opened(site, table.boris.link)];
  await take(anna, 2, 5);
  await eventually(() => boris.getByRole("log").first().textContent()).toBe("Anna: 5 from heap C. Your turn");
  expect(await boris.getByRole("button", { name: "Hint" }).count()).toBe(0);
  await press(boris, "Previous move");
  await statusIs(boris, "Looking back");
  await shown(boris, "Undo to here");
  expect(await boris.getByText("Play on from here").count()).toBe(0);
  await press(boris, "Back to the present");

  await press(anna, "Undo");
  await press(boris, "Accept");
  for (const page of [anna, boris]) await eventually(() => heapsOn(page)).toEqual([3, 4, 5]);

  await press(anna, "Resign");
  await press(anna, "No, go back");
  await settled(anna);
  expect((await table.anna.read()).result).toBeNull();
  await confirmed(anna, "Resign");
  await statusIs(boris, "You won!");

  await press(boris, "Rematch");
  await press(anna, "Accept");
  await statusIs(boris, "Your turn");
  await statusIs(anna, "Boris to move");
  expect(matchIdOf(anna)).toBe((await table.anna.read()).rematch);
});

test("names and messages with markup are shown as text", async () => {
  const [name, text] = ["<img src=x onerror=alert(1)>", '<script>alert(2)</script> <a href="/x">b</a>'];
  const table = await twoPeople(site.client, { ...NIM, name });
  const page = await opened(site, table.boris.link);
  await press(page, "Messages");
  await page.getByLabel("Watchers can read").fill(text);
  await page.keyboard.press("Enter");
  await table.anna.message(text);
  await eventually(() => page.locator(".messages p").allTextContents()).toEqual(
    expect.arrayContaining([`Boris ${text}`, `${name} ${text}`]),
  );
  await press(page, "Log");
  await shown(page, "<script>alert(2)");
  expect(await page.locator("main :is(img, script, a[href='/x'])").count()).toBe(0);
  await page.goto("/");
  await page.getByRole("link", { name }).waitFor();
});

test("a clock counts down, and the late side loses", async () => {
  const slow = await twoPeople(site.client, { ...NIM, clock: { secondsPerMove: 600 } });
  const page = await opened(site, slow.boris.link);
  const first = await page.getByRole("timer").textContent();
  expect(first).toMatch(/^\d+:\d\d$/);
  await eventually(() => page.getByRole("timer").textContent()).not.toBe(first);

  await page.goto((await twoPeople(site.client, { ...NIM, clock: { secondsPerMove: 1 } })).boris.link);
  await shown(page, "Anna ran out of time.");
  await statusIs(page, "You won!");
});

test("an open seat is found in the lobby", async () => {
  const [first, second] = [await site.visitor(), await site.visitor()];
  await first.goto("/lobby");
  await press(first, "Nim");
  await shown(first, "in the lobby");
  await eventually(async () => (await site.client.lobby()).matches.length).toBe(1);
  await second.goto("/lobby");
  await second.getByRole("link", { name: /^Nim/ }).click();
  await press(second, "Join the match");
  await statusIs(first, "Your turn");
});

test.for([
  ["0.1", { format: undefined, reserves: undefined, tieOffer: undefined }],
  ["0.2", {}],
])(
  "a match that release %s made for other people is at home, and leads to its links",
  async ([, lacking]) => {
    const page = await site.visitor();
    const { match, seats, host } = await site.client.create({
      type: "nim",
      seats: ["Anna", "Boris"].map((name) => ({ seat: "invite", name })),
      clock: { secondsPerMove: 86_400 },
    });
    const secrets = { tokens: { 0: host }, invites: { 1: seats[0]?.invite, 2: seats[1]?.invite } };
    await page.goto("/");
    await page.evaluate(
      (saved) => {
        for (const [key, value] of Object.entries(saved)) localStorage.setItem(key, JSON.stringify(value));
      },
      { [`turnlog:secrets:${match.id}`]: secrets, [`turnlog:match:${match.id}`]: { ...match, ...lacking } },
    );
    // So that the row is drawn from the saved copy.
    const release = await hold(page, /\/api\/v1\/matches\//);
    await page.reload();
    await page.getByRole("link", { name: /Anna, Boris 3 · 4 · 5 Waiting for players/ }).click();
    release();

    const links = [await linkIn(page, "Invitation: Anna"), await linkIn(page, "Invitation: Boris")];
    expect(links).toEqual(seats.map(({ link }) => link));
    await press(page, "Links");
    await page.getByText("A link was leaked or lost").click();
    expect(await linkIn(page, "Host's link")).toBe(`${site.server.url}/m/${match.id}#host=${host}`);

    const [, boris] = [await join(links[0]), await join(links[1])];
    await page.goto("/");
    await page.getByRole("link", { name: /Anna, Boris 3 · 4 · 5 Anna to move until/ }).waitFor();
    await boris.resign();
    await page.reload();
    await shown(page, "Anna won");
  },
);
