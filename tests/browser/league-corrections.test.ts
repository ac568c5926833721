import { expect, test } from "vitest";
import { knockoutUnderWay, officeLeague, playAs } from "./league-screens.ts";
import { choose, downloaded, follow, standingsOn } from "./league-steps.ts";
import { press } from "./screens.ts";
import { confirmed, linkIn, shown } from "./steps.ts";
import { eventually, expectAccessible, FAILED_REQUEST, PHONE, statusIs, useSite } from "./support.ts";

const site = useSite();

test("a pasted sheet is shown as a table that can be changed, and its addresses stay in the browser", async () => {
  const page = await site.visitor(PHONE);
  const sent = [];
  page.on("request", (request) => sent.push(request.postData() ?? ""));
  await page.goto("/organise");
  await page.getByLabel("title").fill("Cup");
  const understood = async () => (await page.locator(".league-understood li").allInnerTexts()).join("; ");
  await page.getByLabel("Names").fill("Acme\tGlobex\nAnn\tCid\nBob\tDee");
  await shown(page, "Check what each column is.");
  expect(await understood()).toBe("Ann Acme; Bob Acme; Cid Globex; Dee Globex");
  await page.getByLabel("Column 1").selectOption("Name");
  await eventually(understood).toBe("Acme Globex; Ann Cid; Bob Dee");

  await page
    .getByLabel("Names")
    .fill("Wer,Wo\nAnn <ann@example.org>,Acme\nBob,Globex\nCid <cid@example.org>,Globex");
  await page.getByLabel("The people start on line 2").check();
  await eventually(understood).toBe("Ann Acme; Bob Globex; Cid Globex");
  await press(page, "Play team against team");
  await shown(page, "3 entrants · 2 teams · 2 matches");
  await press(page, "Create the league");
  await shown(page, "Copy all invitations");
  await page.reload();
  const rows = await downloaded(page, () => press(page, "Download as CSV"));
  expect(rows.map((row) => row.replace(/http[^,]+/, "…"))).toEqual([
    "name,team,link,email",
    "Ann,Acme,…,ann@example.org",
    "Bob,Globex,…,",
    "Cid,Globex,…,cid@example.org",
  ]);
  expect([sent.join().includes("Globex"), sent.join().includes("example.org")]).toEqual([true, false]);
});

test("a host corrects the terms and the entrants, and the sign-up link makes nobody twice", async () => {
  const { hostLink, asHost, signUp } = await officeLeague(site.client, 2, { signUp: true });
  const [host, guest] = await Promise.all([site.visitor(), site.visitor(PHONE)]);
  await host.goto(hostLink);
  await press(host, "Settings");
  await host.getByLabel("title").fill("Winter");
  await choose(host, "Swiss");
  await press(host, "Save");
  await press(host, "Change: Emil");
  await host.getByLabel("Name", { exact: true }).fill("Émile");
  await host.getByLabel("Team").selectOption("Support");
  await press(host, "Save");
  await press(host, "Add an entrant");
  await host.getByLabel("Name", { exact: true }).fill("Gus <gus@example.org>");
  await press(host, "Add");
  const first = await linkIn(host, "Invitation");
  await press(host, "New invitation");
  await press(host, "No, go back");
  expect((await asHost.invitations()).entrants.at(-1).link).toBe(first);
  await confirmed(host, "Withdraw");
  await press(host, "Change: Gus");
  await press(host, "Bring back");
  await shown(host, "2 of 7 joined");

  await guest.goto(signUp.link);
  await guest.getByLabel("Your team").selectOption("Sales");
  await guest.getByLabel("Your name").fill("boris");
  await press(guest, "Enter the league");
  await shown(guest, "Boris (Support) has entered already.");
  await press(guest, "Close");
  await guest.getByLabel("Your name").fill("Chen");
  await press(guest, "Enter the league");
  await expectAccessible(guest);
  await press(guest, "Yes, I am Chen Wei (Sales)");
  await shown(guest, "You play as Chen Wei");
  const league = await asHost.read();
  expect(league).toMatchObject({ title: "Winter", system: "swiss", clock: { secondsPerMove: 3 * 86_400 } });
  expect(league.entrants.slice(4).map(({ name, team }) => `${name}/${team}`)).toEqual([
    "Émile/Support",
    "Farida/Support",
    "Gus/null",
  ]);

  await press(host, "Settings");
  await confirmed(host, "Cancel the league");
  await shown(guest, "The organiser cancelled the league.");
});

test("an entrant sees the turn and the clock, a round shows who hasn't come, and a ruling reaches the match and home", async () => {
  const { hostLink, asHost, profiles } = await officeLeague(site.client, 3, { system: "swiss", rounds: 1 });
  const [{ match, entrants }, bye] = (await asHost.start()).fixtures;
  const [first, second] = entrants.map((entrant) => profiles[entrant - 1].match(match));
  const nameOf = async (entrant) => (await asHost.read()).entrants[entrant - 1].name;
  const [host, player, idle] = await Promise.all([site.visitor(), site.visitor(PHONE), site.visitor(PHONE)]);
  await playAs(idle, profiles[bye.entrants[0] - 1]);
  await idle.goto(asHost.link);
  await shown(idle, "You have a bye this round");

  await second.join();
  await playAs(player, profiles[entrants[1] - 1]);
  await player.goto(asHost.link);
  await shown(player, `${await nameOf(entrants[0])} hasn't come yet.`);
  expect(await player.getByRole("timer").innerText()).toMatch(/left, until/);
  await host.goto(hostLink);
  await host.getByRole("button", { name: await nameOf(entrants[0]) }).press("Enter");
  await eventually(() => host.evaluate(() => document.activeElement.ariaLabel)).toBe("Round or entrant");
  await shown(host, `${await nameOf(entrants[0])} hasn't come yet`);
  const { deadline } = await first.read();
  await host.getByRole("button", { name: /^Give time/ }).click();
  await press(host, "+1 day");
  await eventually(async () => Date.parse((await first.read()).deadline) - Date.parse(deadline)).toBe(
    86_400_000,
  );

  await first.join();
  await first.move({ heap: 0, take: 1 });
  await shown(player, "Your turn.");
  await first.resign();
  await player.goto(`/m/${match}`);
  await statusIs(player, "You won!");
  await host.getByRole("button", { name: /^Rule/ }).click();
  await choose(host, "Both lose");
  await host.getByLabel("Why").fill("Arranged");
  await press(host, "Make the ruling");
  await statusIs(player, "Organiser's ruling: both lose");
  await shown(player, "Arranged");
  await playAs(idle, profiles[entrants[0] - 1]);
  await idle.goto("/");
  await shown(idle, "Organiser's ruling: both lose");
});

test("a knockout is drawn on a phone, and its host makes the next season", async () => {
  const { hostLink, asHost, profiles } = await knockoutUnderWay(site.client);
  const [host, player] = await Promise.all([
    site.visitor({ ...PHONE, expectedErrors: FAILED_REQUEST, permissions: ["clipboard-write"] }),
    site.visitor(PHONE),
  ]);
  await playAs(player, profiles[5]);
  await player.goto(asHost.link);
  await shown(player, "Semi-finals");
  const boxes = async () =>
    (await player.locator(".meeting").allInnerTexts()).map((text) => text.replace(/\s+/g, " "));
  expect((await boxes()).slice(3)).toEqual([
    "Chen Wei 0 Farida 1",
    "Anna Petrova ½ · Dana Okafor-Lindqvist ½ ·",
    "Boris · Farida ·",
    "to be decided to be decided",
  ]);
  expect(await player.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  for (const [round, entrants] of [
    [2, [1, 4]],
    [2, [2, 6]],
    [3, [4, 6]],
  ])
    await asHost.rule({ round, entrants, winner: entrants[1], note: "On paper" });
  await shown(player, "Winner: Farida");
  await choose(player, "Standings");
  expect((await standingsOn(player)).map((row) => row[0]).join("")).toBe("123355");

  await host.goto(hostLink);
  await press(host, "Make the next season");
  await host.getByLabel("title").fill("Autumn cup");
  await press(host, "Create the season");
  await shown(host, "6 of 6 joined");
  const warning = host.getByText("Only the host link lets you run this league");
  await press(host, "Links");
  const copy = (name) => host.getByRole("group", { name }).getByRole("button", { name: "Copy" }).click();
  await copy("The league's link");
  await press(host, "Close");
  await press(host, "Save the host link");
  await copy("Host link");
  await warning.waitFor({ state: "detached" });

  await player.reload();
  await follow(player, "The next season ›");
  await shown(player, "If you don't want to play this season, withdraw.");
  await follow(player, "‹ The season before");
  await shown(player, "Office cup");
});

test("a cancelled knockout has no winner", async () => {
  const { asHost } = await officeLeague(site.client, 2, { system: "knockout" });
  await asHost.start();
  await asHost.cancel();
  const page = await site.visitor();
  await page.goto(asHost.link);
  await page.locator(".meeting").waitFor();
  expect(await page.locator(".winner, .league-champion").count()).toBe(0);
});
