import { afterAll, describe, expect, test } from "vitest";
import { newProfile } from "../../packages/client/index.ts";
import { mailbox } from "../../packages/follower/notifications/testing/mailbox.ts";
import { press, signIn, twoPeople } from "./screens.ts";
import { hold, matchIdOf, opened, shown, take } from "./steps.ts";
import { eventually, expectAccessible, PHONE, statusIs, useSite } from "./support.ts";

const { mails, settings } = await mailbox({}, afterAll);
const site = useSite({
  flags: [
    "--smtp-url",
    settings.smtpUrl,
    "--mail-from",
    settings.from,
    "--games",
    "examples/games/index.mjs",
  ],
});

const DAY = 86_400;
const SLOW = { secondsPerMove: DAY };
const NIM = { type: "nim", options: { heaps: [9, 9] } };

const uci = (text) => ({ from: text.slice(0, 2), to: text.slice(2) });
const square = (page, name) => page.locator(`[data-square="${name}"]`);
const labelOf = (page, name) => square(page, name).getAttribute("aria-label");
const wordsOf = async (seat) => (await seat.history()).map(({ description }) => description).join(" ");

async function tap(page, ...moves) {
  for (const name of moves.flatMap((move) => Object.values(uci(move)))) await square(page, name).tap();
}

async function play(table, ...moves) {
  for (const [at, move] of moves.entries()) await (at % 2 ? table.boris : table.anna).move(uci(move));
}

/** Where a finger can reach it without scrolling. */
async function inSight(page, locator) {
  const { y, height } = await locator.boundingBox();
  expect([y >= 0, y + height <= page.viewportSize().height]).toEqual([true, true]);
  return locator;
}

test("one mail leads a phone through five chess matches, with a reply planned in one, and never home", async () => {
  const email = "anna@example.org";
  const me = await newProfile(site.server.url, { name: "Anna" });
  await me.subscribe({ email });
  await eventually(() => mails.length).toBe(1);
  await fetch(mails[0].links[0], { method: "POST" });
  const page = await site.visitor(PHONE);
  await page.addInitScript(() => {
    navigator.setAppBadge = async (badge) => void Object.assign(window, { badge });
  });
  await signIn(page, me);
  await page.goto("about:blank");

  // The mail that she opens is for the least urgent.
  const rivals = new Map();
  for (const days of [5, 3, 1, 4, 2]) {
    const clock = { secondsPerMove: days * DAY, daysOff: ["2020-01-01"], timeZone: "Europe/Berlin" };
    const { match, seats } = await me.create({ type: "chess", options: { first: 2 }, clock });
    const { token } = await site.client
      .match(match.id)
      .join({ name: `Rival ${days}`, invite: seats[1].invite });
    rivals.set(days, site.client.match(match.id, token));
    await rivals.get(days).move(uci("e2e4"));
  }
  const link = () => mails.flatMap(({ links }) => links).find((one) => one.includes(rivals.get(5).id));
  await eventually(link).toBeTruthy();
  await eventually(async () => (await me.matches({ turn: "mine" })).matches.length).toBe(5);
  const visited = [];
  page.on("framenavigated", (frame) => visited.push(new URL(frame.url()).pathname));
  await page.goto(link());

  for (const [answered, days] of [5, 1, 2, 3, 4].entries()) {
    await shown(page, `Rival ${days}`);
    await statusIs(page, "Your turn");
    await tap(page, "d7d5");
    await statusIs(page, "Not sent yet");
    expect((await rivals.get(days).read()).ply).toBe(1);
    await (await inSight(page, page.getByRole("button", { name: "Send: d5" }))).tap();
    if (days === 2) {
      await (await inSight(page, page.getByRole("button", { name: "Plan a reply" }))).tap();
      await shown(page, "Make their move, then your reply.");
      await tap(page, "e4d5", "d8d5");
      await (await inSight(page, page.getByRole("button", { name: "Plan this reply" }))).tap();
      await shown(page, "If exd5, then Qxd5.");
      await expectAccessible(page);
    }
    const left = 4 - answered;
    await eventually(() => page.title()).toMatch(left ? `(${left}) Rival ${days}` : /^Rival/);
    await eventually(() => page.evaluate(() => window.badge)).toBe(left);
    if (left)
      await (await inSight(page, page.getByRole("link", { name: `Next match ${left} waiting` }))).tap();
  }
  expect(await page.getByRole("link", { name: "Next match" }).count()).toBe(0);
  expect(visited.filter((path) => !path.startsWith("/m/"))).toEqual([]);

  for (const rival of rivals.values()) await eventually(() => wordsOf(rival)).toBe("e4 d5");
  await page.goto("about:blank");
  await eventually(async () => (await me.match(rivals.get(2).id).plan()).lines.length).toBe(1);
  await rivals.get(2).move(uci("e4d5"));
  expect(await wordsOf(rivals.get(2))).toBe("e4 d5 exd5 Qxd5");
});

test("N opens the next match, but not while a message is typed, and a move still on its way counts as made", async () => {
  const me = await newProfile(site.server.url, { name: "Anna" });
  const ids = [];
  for (const name of ["Boris", "Chen"]) {
    const { match, seats } = await me.create(NIM);
    await site.client.match(match.id).join({ name, invite: seats[1].invite });
    ids.push(match.id);
  }
  const page = await site.visitor();
  await signIn(page, me);
  await page.goto(`/m/${ids[0]}`);
  const release = await hold(page, /\/moves/);
  await take(page, 0, 1);
  await page.getByRole("link", { name: "Next match 1 waiting" }).waitFor();
  await press(page, "Messages");
  await page.getByRole("textbox", { name: "Message" }).press("n");
  expect(matchIdOf(page)).toBe(ids[0]);
  await page.locator(".board-area").press("n");
  await shown(page, "Chen");
  await eventually(() => page.title()).toMatch("● (1) ");
  release();
  await eventually(async () => (await me.match(ids[0]).read()).ply).toBe(1);
});

describe("on a long clock", () => {
  test("a move can be taken back before it is sent, and goes when another device moves", async () => {
    const { anna, boris } = await twoPeople(site.client, { type: "chess", clock: SLOW });
    const page = await opened(site, anna.link, PHONE);
    await tap(page, "e2e4");
    await eventually(() => labelOf(page, "e4")).toContain("white pawn");
    await press(page, "Take back");
    await eventually(() => labelOf(page, "e2")).toContain("white pawn");
    await tap(page, "d2d4");
    await statusIs(page, "Not sent yet");
    await anna.move(uci("g1f3"));
    await boris.move(uci("g8f6"));
    await statusIs(page, "Your turn");
    expect(await page.locator(".confirming").count()).toBe(0);
    expect(await wordsOf(anna)).toBe("Nf3 Nf6");
  });

  test("a double tap on Take back asks for no undo, and leaving says that a move wasn't sent", async () => {
    const table = await twoPeople(site.client, { type: "chess", clock: SLOW });
    await play(table, "e2e4", "e7e5");
    const page = await opened(site, table.anna.link, PHONE);
    await tap(page, "g1f3");
    await press(page, "Take back");
    // The guard is started again, so that it is still running on any machine.
    const isGuarded = await page.evaluate(() => {
      const side = document.querySelector(".match-side");
      side.classList.replace("arriving", "left");
      side.getAnimations();
      return (
        side.classList.replace("left", "arriving") &&
        getComputedStyle(side.querySelector(".undo")).pointerEvents
      );
    });
    expect(isGuarded).toBe("none");
    await tap(page, "g1f3");
    await statusIs(page, "Not sent yet");
    await page.getByRole("link", { name: "Turnlog" }).click();
    await shown(page, "Your move wasn't sent");
  });

  test("a choice stays while a rival who moves at once makes theirs", async () => {
    const { anna, boris } = await twoPeople(site.client, {
      type: "example.rock-paper-scissors",
      clock: SLOW,
    });
    const page = await opened(site, anna.link);
    await page.getByRole("button", { name: "Rock" }).click();
    await boris.move((await boris.read()).moves[0]);
    await shown(page, "a secret move");
    await page.getByRole("button", { name: "Send:" }).click();
    await eventually(async () => (await anna.read()).ply).toBe(2);
  });

  test("the question can be turned off, for good, and on again on the profile's page", async () => {
    const { anna, boris } = await twoPeople(site.client, { ...NIM, clock: SLOW });
    const page = await opened(site, anna.link);
    await take(page, 0, 1);
    await page.getByLabel("Confirm moves on long clocks").uncheck();
    await page.getByRole("button", { name: "Send: 1 from" }).click();
    await boris.waitForTurn();
    await boris.move({ heap: 1, take: 1 });
    await page.reload();
    await take(page, 0, 1);
    expect((await boris.waitForTurn()).ply).toBe(3);
    await page.goto("/me");
    expect(await page.getByLabel("Confirm moves on long clocks").isChecked()).toBe(false);
  });
});

describe("the analysis board", () => {
  test("lets a watcher try both sides from an earlier position, and sends nothing", async () => {
    const table = await twoPeople(site.client, { type: "chess" });
    await play(table, "f2f3", "e7e5", "e2e4");
    const page = await opened(site, `/m/${table.id}`, PHONE);
    const sent = [];
    page.on("request", (request) => request.method() === "GET" || sent.push(request.url()));
    await page.locator(".history li", { hasText: "e5" }).click();
    await press(page, "Analyse here");
    await statusIs(page, "Analysis");
    await tap(page, "g2g4", "d8h4");
    await page.getByRole("button", { name: "Qh4#" }).waitFor();
    expect(await page.locator("[data-square]").first().getAttribute("data-square")).toBe("a8");
    await expectAccessible(page);

    await table.boris.move(uci("a7a6"));
    await shown(page, "The match has moved on meanwhile.");
    await press(page, "One move back");
    await eventually(() => labelOf(page, "d8")).toContain("queen");
    for (const _ of "123") await press(page, "One move back");
    await eventually(() => labelOf(page, "f2")).toContain("white pawn");
    await press(page, "Back");
    await eventually(() => labelOf(page, "a6")).toContain("black pawn");
    expect(sent).toEqual([]);
  });

  test("plays a line's first move and plans the rest, which can be added to and removed", async () => {
    const { anna, boris } = await twoPeople(site.client, { type: "chess", clock: SLOW });
    const page = await opened(site, anna.link, PHONE);
    const planned = async () => (await anna.plan()).lines.map((line) => line.map(({ to }) => to).join());
    await press(page, "Analyse");
    await shown(page, "Try moves for both sides.");
    await tap(page, "e2e4", "e7e5", "g1f3", "b8c6", "f1b5", "a7a6");
    await press(page, "Play and plan 2 replies");
    await eventually(planned).toEqual(["e5,f3,c6,b5"]);

    // Another device's line is kept, and a new reply to a position replaces the old.
    await anna.setPlan([...(await anna.plan()).lines, ["d7d5", "e4d5"].map(uci)]);
    await press(page, "Plan a reply");
    await shown(page, "Make their move");
    await tap(page, "e7e5", "g1f3", "b8c6", "f1c4");
    await press(page, "Plan these 2 replies");
    await eventually(planned).toEqual(["d5,d5", "e5,f3,c6,c4"]);
    await press(page, "Remove: If d5, then exd5.");
    await eventually(planned).toEqual(["e5,f3,c6,c4"]);

    await boris.move(uci("e7e5"));
    await press(page, "Remove: If Nc6, then Bc4.").then(() => eventually(planned).toEqual([]));
    expect(await wordsOf(anna)).toBe("e4 e5 Nf3");
  });

  test("moves Only Forward's far pieces without turning the board", async () => {
    const options = { width: 2, height: 6, first: 1 };
    const { anna, boris } = await twoPeople(site.client, { type: "only-forward", options });
    for (const seat of [anna, boris]) await seat.prepare({ rows: [0, 0] });
    await anna.move({ column: 0, steps: 1 });
    const page = await opened(site, anna.link);
    await press(page, "Plan a reply");
    await shown(page, "Make their move");
    for (const cell of ["b4", "b2"])
      await page.getByRole("gridcell", { name: new RegExp(`^${cell},`, "i") }).click();
    await press(page, "Plan this reply");
    const line = [2, 1].map((steps) => ({ column: 1, steps }));
    await eventually(() => anna.plan()).toEqual({ lines: [line] });
  });

  test("leaves the whole board in sight on a small phone, in Russian", async () => {
    const clock = { ...SLOW, secondsInReserve: DAY, daysOff: ["sun"], timeZone: "UTC" };
    const { anna } = await twoPeople(site.client, { type: "chess", name: "Анна Петрова-Водкина", clock });
    const page = await opened(site, anna.link, {
      ...PHONE,
      viewport: { width: 360, height: 640 },
      locale: "ru",
    });
    await press(page, "Анализ");
    await page.locator(".analysis").waitFor();
    await tap(page, "e2e4", "d7d5", "e4d5");
    await shown(page, "Сыграть и ещё");
    const [top, bottom, dock] = await Promise.all(
      [square(page, "a8"), square(page, "a1"), page.locator(".analysis")].map((one) => one.boundingBox()),
    );
    expect([top.y >= 0, bottom.y + bottom.height <= dock.y]).toEqual([true, true]);
  });

  test("isn't offered where it would show the chance to come", async () => {
    for (const [type, count] of [
      ["2048", 0],
      ["nineteen", 1],
    ]) {
      const { seats } = await site.client.create({ type, openSeed: true });
      const page = await opened(site, seats[0].link);
      await page.getByRole("button", { name: "Rules" }).waitFor();
      expect(await page.getByRole("button", { name: "Analyse" }).count()).toBe(count);
    }
  });
});

test("an offer of a draw outlasts its maker's move, and holds up the planned reply until it is answered", async () => {
  const table = await twoPeople(site.client, { type: "chess", clock: SLOW });
  await play(table, "e2e4");
  await table.anna.setPlan([["e7e5", "g1f3"].map(uci)]);
  const page = await opened(site, table.anna.link);
  await shown(page, "If e5, then Nf3.");
  await table.boris.tie();
  await table.boris.move(uci("e7e5"));
  await shown(page, "Your planned reply, Nf3, waits");
  await press(page, "Decline");
  await eventually(() => wordsOf(table.anna)).toBe("e4 e5 Nf3");
});

describe("a new match", () => {
  async function withClock(clock, change = async () => {}) {
    const page = await site.visitor({ ...PHONE, timezoneId: "America/St_Johns" });
    await page.goto("/");
    await page.getByRole("article", { name: "Nim" }).getByRole("button", { name: "Options" }).click();
    await page.getByLabel(clock).first().check();
    await change(page);
    await page.locator("dialog [type=submit]").click();
    await page.getByRole("textbox", { name: "Invitation" }).waitFor();
    return { page, read: () => site.client.match(matchIdOf(page)).read() };
  }

  test("of a day a move has weekends off in its creator's zone, and takes other days and dates", async () => {
    const { read } = await withClock("1 day", async (page) => {
      await page.getByLabel("Fri", { exact: true }).check();
      await page.getByText("Holidays").click();
      await page.getByLabel("A date off").fill("2099-01-07");
      await press(page, "Add");
      await expectAccessible(page);
    });
    const daysOff = ["fri", "sat", "sun", "2099-01-07"];
    expect((await read()).clock).toEqual({ ...SLOW, daysOff, timeZone: "America/St_Johns" });
  });

  test("of 30 seconds a move has ten minutes to start, and its maker can seat a computer", async () => {
    const { page, read } = await withClock("30 sec");
    expect((await read()).clock).toEqual({ secondsPerMove: 30, secondsToStart: 600 });
    await press(page, "Seat a computer instead");
    await press(page, "easy");
    await statusIs(page, "Your turn");
    expect(await page.getByRole("timer").textContent()).toMatch(/^(10:00|9:\d\d)$/);
    await take(page, 0, 1);
    await eventually(read).toMatchObject({ ply: 2, seats: ["me", "computer:easy"] });
  });
});

test("an offer of a rematch is listed once, and accepted from its own page", async () => {
  const me = await newProfile(site.server.url, { name: "Anna" });
  const { match, seats } = await me.create(NIM);
  const { token } = await site.client.match(match.id).join({ name: "Boris", invite: seats[1].invite });
  const boris = site.client.match(match.id, token);
  await boris.resign();
  const offer = (await boris.rematch()).match.id;
  const page = await site.visitor();
  await signIn(page, me);
  await page.locator(`a[href="/m/${offer}"]`).click();
  await shown(page, "You are offered a rematch");
  await eventually(() => page.title()).toMatch("(1) ");
  await press(page, "Join the match");
  await statusIs(page, /Boris/);
  expect((await me.match(offer).read()).players.map(({ name }) => name)).toEqual(["Anna", "Boris"]);
});
