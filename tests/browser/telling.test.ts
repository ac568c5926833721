import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { newProfile } from "../../packages/client/index.ts";
import { mailbox } from "../../packages/follower/notifications/testing/mailbox.ts";
import { ROOT } from "../support/server.ts";
import { playAs } from "./league-screens.ts";
import { mailedTo, subscribeOn } from "./mail-steps.ts";
import { press, signIn, twoPeople } from "./screens.ts";
import { confirmed, matchIdOf, opened, shown } from "./steps.ts";
import { eventually, expectAccessible, FAILED_REQUEST, PHONE, statusIs, useSite } from "./support.ts";

const NIM = { type: "nim", options: { heaps: [3, 4, 5], first: 1 } };

const { mails, settings } = await mailbox({}, afterAll);
const site = useSite({
  flags: [
    "--smtp-url",
    settings.smtpUrl,
    "--mail-from",
    settings.from,
    "--games",
    join(ROOT, "examples/games/index.mjs"),
  ],
});
const phone = (options = {}) => site.visitor({ ...PHONE, expectedErrors: FAILED_REQUEST, ...options });

const mailed = mailedTo(mails);

test("a mail has the deadline in the reader's zone, and its link leads through signing in back to the match", async () => {
  const [email, me] = ["anna@example.org", await newProfile(site.server.url, { name: "Anna" })];
  const own = await phone({ timezoneId: "Asia/Tokyo" });
  await signIn(own, me);
  await own.goto("/me");
  await subscribeOn(own, email);
  await fetch((await mailed(email, /confirm/)).links[0], { method: "POST" });
  const { match, seats } = await me.create({ ...NIM, clock: { secondsPerMove: 86_400 } });
  await site.client.match(match.id).join({ name: "Boris", invite: seats[1].invite });
  const { text, links } = await mailed(email, /\/m\//);
  const deadline = new Date((await me.match(match.id).read()).deadline);
  expect(text).toMatch(new RegExp(`, ${(deadline.getUTCHours() + 9) % 12 || 12}:\\d\\d\\s[AP]M GMT\\+9`));

  async function arrive() {
    const page = await phone();
    await page.goto(links[0]);
    await shown(page, "This browser only watches this match.");
    await press(page, "Playing here? Sign in");
    return page;
  }
  const page = await arrive();
  await page.getByLabel("The mail address that your profile").fill(email);
  await press(page, "Mail me a link to sign in");
  await expectAccessible(page);
  const tab = await page.context().newPage();
  await tab.goto((await mailed(email, /#sign-in=/)).links[0]);
  await press(tab, "Sign in here");
  for (const one of [tab, page]) await statusIs(one, "Your turn");

  const pasting = await arrive();
  await pasting.getByLabel("Paste your link").fill(me.link);
  await press(pasting, "Open");
  await press(pasting, "Use this profile here");
  await statusIs(pasting, "Your turn");
  expect([tab, pasting].map(matchIdOf)).toEqual([match.id, match.id]);
});

test("a fourth confirmation says when to try again, and a bad address is refused in Russian", async () => {
  const email = "asked@example.org";
  for (const name of ["A", "B", "C"])
    await (await newProfile(site.server.url, { name })).subscribe({ email });
  const page = await phone({ locale: "ru-RU" });
  await playAs(page, await newProfile(site.server.url, { name: "Аня" }));
  await page.goto("/me");
  await subscribeOn(page, email);
  await shown(page, /Повторите через \d+\s(ч|мин|с|дн)/);
  await subscribeOn(page, "anna@nowhere");
  await shown(page, "На этот адрес письмо не отправить.");

  // A seat's subscription goes by the outbox.
  const { anna } = await twoPeople(site.client, NIM);
  await page.goto(anna.link);
  await page.locator(".tools .notify").click();
  await page.locator("dialog summary").click();
  await page.locator("dialog [type=url]").fill("http://hooks.example/1");
  await page.keyboard.press("Enter");
  await shown(page, "На этот адрес ничего не отправить.");
  expect(await page.getByText("HTTPS", { exact: false }).filter({ hasText: "This URL" }).count()).toBe(0);
});

test.for(["2048", "nineteen"])("solo %s warns of the ranking before an undo or a hint", async (type) => {
  const { seats } = await site.client.create({ type, seats: ["me"] });
  const page = await opened(site, seats[0].link, PHONE);
  await shown(page, "An undo or a hint keeps this match out of the high scores.");
  await press(page, "Hint");
  await shown(page, "After an undo or a hint, a score isn't ranked.");
  await confirmed(page, "End game");
  await shown(page, "It had an undo or a hint, so it doesn't count in the high scores.");
});

test("a solo result names who ranked, and Back from a high score returns to the table", async () => {
  const { match, seats } = await site.client.create({ type: "2048", name: "Anna", seats: ["me"] });
  const api = site.client.match(match.id, seats[0].token);
  await api.move(match.moves[0]);
  await api.resign();
  await eventually(() => site.client.scores("2048", {})).toHaveLength(1);
  const page = await phone();
  await page.goto("/");
  await page.locator(".game-card").first().waitFor();
  await page.locator(".scores").scrollIntoViewIfNeeded();
  const link = page.locator(".scores").getByRole("link", { name: "Anna" });
  await link.scrollIntoViewIfNeeded();
  await page.getByLabel("Paste your link").waitFor();
  const top = await page.evaluate(() => scrollY);
  expect(top).toBeGreaterThan(1000);
  await link.click();
  await shown(page, "It counts in the high scores under the name Anna.");
  await page.reload();
  await page.locator(".status").waitFor();
  await page.goBack();
  await link.waitFor();
  await eventually(() => page.evaluate(() => scrollY)).toBe(top);
});

test("the names that the server makes up are in Russian in the scores", async () => {
  // A real computer plays only at a watcher's pace, so a person borrows its name.
  for (const name of [undefined, "Computer (expert)"]) {
    const { match, seats } = await site.client.create({
      type: "2048",
      name,
      options: { size: 3 },
      seats: ["me"],
    });
    const api = site.client.match(match.id, seats[0].token);
    await api.move(match.moves[0]);
    await api.resign();
  }
  await eventually(() => site.client.scores("2048", { size: 3 })).toHaveLength(2);
  const page = await phone({ locale: "ru-RU" });
  await page.addInitScript(() =>
    localStorage.setItem("turnlog:score-table", '{"type":"2048","options":{"size":3}}'),
  );
  await page.goto("/");
  await page.locator(".game-card").first().waitFor();
  await page.locator(".scores").scrollIntoViewIfNeeded();
  for (const name of ["Игрок 1", "Компьютер (мастер)"]) await page.getByRole("link", { name }).waitFor();
});

test("Crazy Eights says who ran out of time, and what its host's link can do", async () => {
  const { type } = (await site.client.games()).find(({ title }) => title === "Crazy Eights");
  async function dealt(secondsPerMove) {
    const { match, seats, host } = await site.client.create({
      type,
      seats: ["invite", "invite", "invite"],
      clock: { secondsPerMove },
    });
    const deal = async () => {
      const links = [];
      for (const { invite } of seats) links.push((await site.client.match(match.id).join({ invite })).link);
      return links;
    };
    return { api: site.client.match(match.id, host), deal, hostLink: `/m/${match.id}#host=${host}` };
  }
  const slow = await dealt(86_400);
  const page = await opened(site, slow.hostLink, PHONE);
  await press(page, "Links");
  await page.getByText("A link was leaked or lost").click();
  await shown(page, "It can reissue the seat of Player 1, Player 2, and Player 3. It can cancel the match");
  await slow.deal();
  const powers = page.locator("dialog .link-box.private p");
  await eventually(() => powers.textContent()).toBe(
    "It makes any device the host of this match, so keep it to yourself. It can give time. It can't reissue a seat that has a hidden hand.",
  );

  const quick = await dealt(2);
  const links = await quick.deal();
  await eventually(async () => (await quick.api.read()).left).toHaveLength(1);
  await quick.api.extend(3600);
  await page.goto(links[(await quick.api.read()).left[0] - 1]);
  await shown(page, "You ran out of time. You can watch the others play on.");
});

test("a match from a given position has no ranking to warn of", async () => {
  const options = { cells: [2, 2, 0, 0, 0, 0, 0, 0, 0] };
  const { seats } = await site.client.create({ type: "2048", options, seats: ["me"] });
  const page = await opened(site, seats[0].link, PHONE);
  await page.getByRole("button", { name: "Hint" }).waitFor();
  expect(await page.getByText("high scores").count()).toBe(0);
  await confirmed(page, "End game");
  await shown(page, "This match doesn't count in the high scores.");
});
