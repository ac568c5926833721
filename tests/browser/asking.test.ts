import { expect, test } from "vitest";
import { newProfile } from "../../packages/client/index.ts";
import { officeLeague, playAs } from "./league-screens.ts";
import { press, signIn, twoPeople } from "./screens.ts";
import { hold, matchIdOf, opened, shown } from "./steps.ts";
import { eventually, expectAccessible, FAILED_REQUEST, PHONE, statusIs, useSite } from "./support.ts";

const NIM = { type: "nim", options: { heaps: [3, 4, 5], first: 1 } };
const CLOCK = { secondsPerMove: 86_400, secondsInReserve: 7 * 86_400 };

const site = useSite();

const termsOn = (page) => page.locator(".terms li").allTextContents();
const named = (name) => newProfile(site.server.url, { name });
async function home(me, options = {}) {
  const page = await site.visitor({ ...PHONE, ...options });
  await signIn(page, me);
  return page;
}

test("a challenge shows every term at home and on its page, and is accepted under the name just typed", async () => {
  const me = await named("Boris");
  const seats = ["me", { seat: "invite", profile: (await me.read()).id }];
  const { match } = await site.client.create({ ...NIM, name: "Anna", clock: CLOCK, seats });
  const page = await home(me);
  const terms = [
    "3 · 4 · 5",
    "2 players. You play against Anna",
    "Anna moves first",
    "1 day per move, 7 days in reserve",
    expect.stringMatching(/^Open until \d/),
  ];
  await eventually(() => termsOn(page)).toEqual(terms);
  await expectAccessible(page);
  await page.goto(`/m/${match.id}`);
  await eventually(() => termsOn(page)).toEqual(terms);

  // As release 0.2 stored it.
  await page.route("**/me/matches*", async (route) => {
    const list = await (await route.fetch()).json();
    await route.fulfill({
      json: { ...list, matches: list.matches.map(({ options, clock, ply, ...row }) => row) },
    });
  });
  await page.evaluate(() => localStorage.removeItem("turnlog:list"));
  await page.goto("/");
  await eventually(() => termsOn(page)).toEqual(terms);
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.getByLabel("Your name").fill("Borya");
  await press(page, "Accept");
  await statusIs(page, "Anna to move");
  expect((await site.client.match(match.id).read()).players[1].name).toBe("Borya");
});

test("the challenger reads sent and declined, and challenges again", async () => {
  const boris = await named("Boris");
  const page = await site.visitor(PHONE);
  await page.goto(`/p/${(await boris.read()).id}`);
  await page.getByRole("radio", { name: "Nim" }).check();
  await press(page, "Send the challenge");
  await statusIs(page, "Challenge sent");
  await shown(page, "It waits for Boris to accept or decline.");
  const first = matchIdOf(page);
  await boris.match(first).resign();
  await statusIs(page, "Boris declined to play");
  expect(await page.getByText("cancelled").count()).toBe(0);
  await press(page, "Play again");
  await statusIs(page, "Challenge sent");
  const waiting = async () => (await boris.matches()).matches.map(({ id, invited }) => [id, invited]);
  await eventually(waiting).toEqual([[matchIdOf(page), true]]);
  expect(matchIdOf(page)).not.toBe(first);
});

test("a rematch shows its terms, can be declined, and is accepted under a changed name", async () => {
  const { anna, boris } = await twoPeople(site.client, { ...NIM, clock: CLOCK });
  await anna.resign();
  const offer = (await anna.rematch()).match.id;
  const page = await opened(site, boris.link, PHONE);
  await eventually(() => termsOn(page)).toEqual([
    "3 · 4 · 5",
    "2 players. You play against Anna",
    "You move first",
    "1 day per move, 7 days in reserve",
  ]);
  await expectAccessible(page);
  await press(page, "Decline");
  await shown(page, "The rematch was cancelled");
  const lapsed = site.client.match(offer, new URL(anna.link).hash.slice("#seat=".length));
  expect(await lapsed.read()).toMatchObject({ result: { reason: "cancelled", by: 2 }, ply: 0, vacant: [2] });

  const { match } = await lapsed.rematch();
  await page.goto("/");
  await page.getByLabel("Your name").fill("Borya");
  await page.getByRole("link", { name: /Rematch on offer/ }).click();
  await press(page, "Accept");
  await statusIs(page, "Your turn");
  expect((await site.client.match(match.id).read()).players[1].name).toBe("Borya");
});

test("a fixture shows every term and its league's title, and keeps the league's name for its entrant", async () => {
  const { asHost, profiles } = await officeLeague(site.client, 2, NIM);
  const [{ match, entrants }] = (await asHost.start()).fixtures;
  const page = await site.visitor(PHONE);
  await playAs(page, profiles[entrants[1] - 1]);
  const names = entrants.map((entrant) => ["Anna Petrova", "Boris"][entrant - 1]);
  const rest = [`${names[0]} moves first`, "3 days per move", expect.stringMatching(/^Take your seat by/)];
  // Only the profile's list says which seat is on offer.
  const release = await hold(page, /me\/matches/);
  await page.goto(`/m/${match}`);
  await eventually(() => termsOn(page)).toEqual(["3 · 4 · 5", `2 players: ${names.join(" and ")}`, ...rest]);
  release();
  await page.goto("/");
  await eventually(() => termsOn(page)).toEqual([
    "3 · 4 · 5",
    `2 players. You play against ${names[0]}`,
    ...rest,
  ]);
  await page.getByRole("link", { name: "League: Sales against Support" }).waitFor();
  await page.getByLabel("Your name").fill("Someone");
  await press(page, "Accept");
  await page.locator(".status").waitFor();
  expect((await site.client.match(match).read()).players).toMatchObject([{ name: names[1] }]);
});

test("what became of a request is said to both sides, after a reload too, and the board stays put", async () => {
  const { anna, boris } = await twoPeople(site.client, NIM);
  const pages = [await opened(site, anna.link, PHONE), await opened(site, boris.link, PHONE)];
  const boardAt = () =>
    pages[0].locator(".board-area").evaluate((board) => board.getBoundingClientRect().top + scrollY);
  const top = await boardAt();
  async function bothRead(text) {
    for (const page of pages) {
      await shown(page, text);
      await page.reload();
      await shown(page, text);
    }
    expect(await boardAt()).toBe(top);
  }
  await anna.move({ heap: 0, take: 1 });
  await anna.undo();
  await boris.move({ heap: 1, take: 1 });
  await bothRead("Boris made a move, so the undo isn't granted.");
  await boris.tie(true);
  await anna.move({ heap: 1, take: 1 });
  await bothRead("Anna made a move, so the offer of a draw has ended.");
  await anna.undo();
  await press(pages[1], "Accept");
  await bothRead("The undo that Anna asked for is granted. The match is back at move 2.");
  await expectAccessible(pages[0]);
});

test("a match that needs you can't be hidden, and rows show progress and unread messages", async () => {
  const me = await named("Anna");
  const { match, seats } = await me.create({ ...NIM, clock: CLOCK });
  const { token } = await site.client.match(match.id).join({ name: "Boris", invite: seats[1].invite });
  for (const size of [3, 5]) await me.create({ type: "2048", options: { size }, seats: ["me"] });
  await site.client.match(match.id, token).message("Your go");
  const page = await home(me);
  const row = page.getByRole("listitem").filter({ hasText: "Nim Boris" });
  await row.getByText("New message").waitFor();
  expect(await row.getByRole("button", { name: /^Forget/ }).count()).toBe(0);
  await eventually(() => page.locator(".match-row .details").allTextContents()).toEqual([
    "3 · 4 · 5",
    "5 × 5",
    "3 × 3",
  ]);

  // Hidden by release 0.2, with its clock running.
  const { last } = await me.match(match.id).read();
  await page.evaluate(
    (hidden) => localStorage.setItem("turnlog:forgotten", hidden),
    JSON.stringify({ [match.id]: last }),
  );
  await page.reload();
  await row.getByRole("link").click();
  await me.match(match.id).move({ heap: 0, take: 1 });
  await shown(page, "Your go");
  await statusIs(page, "Boris to move");
  await page.getByText("Your go").scrollIntoViewIfNeeded();
  await page.getByRole("button", { name: "New message" }).waitFor({ state: "detached" });
  await page.getByRole("link", { name: "Turnlog" }).click();
  await row.getByText("3 · 4 · 5 · 1 move").waitFor();
  await row.getByRole("button", { name: /^Forget/ }).waitFor();
  expect(await row.getByText("New message").count()).toBe(0);
});

test("after the key is replaced elsewhere, home says why a match can't be played", async () => {
  const me = await named("Anna");
  const { match, seats } = await me.create(NIM);
  await site.client.match(match.id).join({ name: "Boris", invite: seats[1].invite });
  const page = await home(me, { expectedErrors: FAILED_REQUEST });
  await page.getByRole("link", { name: /Your turn/ }).click();
  await statusIs(page, "Your turn");
  await page.goto("/");
  await page.goto(seats[0].link);
  await statusIs(page, "Your turn");
  await page.goto("about:blank");
  await me.reset();
  await page.goto("/");
  await page.getByRole("link", { name: /Nim.*Needs your profile's new link/ }).waitFor();
  expect(await page.getByText("Your turn").count()).toBe(0);
});

test("the lobby marks your own match on a second device", async () => {
  const me = await named("Anna");
  await me.create({ ...NIM, seats: ["me", "open"], clock: CLOCK });
  await site.client.create({ ...NIM, name: "Chen", seats: ["me", "open"] });
  const page = await site.visitor(PHONE);
  await playAs(page, me);
  await page.reload();
  await page.getByRole("link", { name: /Anna.*Yours.*You move first/ }).waitFor();
  await page.getByRole("link", { name: /You play against Chen/ }).waitFor();
  expect(await page.getByText("Yours").count()).toBe(1);
  await expectAccessible(page);
});
