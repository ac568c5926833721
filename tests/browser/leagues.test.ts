import { expect, test } from "vitest";
import { officeLeague, playAs } from "./league-screens.ts";
import { choose, downloaded, follow, fragmentOf, standingsOn, wake } from "./league-steps.ts";
import { press } from "./screens.ts";
import { confirmed, linkIn, shown, take } from "./steps.ts";
import { eventually, expectAccessible, FAILED_REQUEST, PHONE, statusIs, useSite } from "./support.ts";

const site = useSite();

test("a league goes from pasted names to a final table, across three browsers", async () => {
  const [anna, boris, laptop] = await Promise.all([
    site.visitor({ permissions: ["clipboard-read", "clipboard-write"] }),
    site.visitor(PHONE),
    site.visitor({ expectedErrors: FAILED_REQUEST }),
  ]);
  await anna.goto("/organise");
  await anna.getByLabel("title").fill("Lunch cup");
  await choose(anna, "Nim");
  await anna.getByText("The game's options").click();
  await anna.getByLabel("Stones in each heap").fill("1");
  await anna.getByLabel("Two legs").check();
  const names = "No\tName\tTeam\n1\tAnna\tSales\n\n2\tBoris\tSupport\n3\t=Chen\tSupport";
  await anna.getByLabel("Names").fill(`${names}\n4\tanna\tSales`);
  await shown(anna, "Line 6, “anna”: the same name is on line 2.");
  await anna.getByLabel("Names").fill(names);
  await shown(anna, "3 entrants · 2 teams · 6 matches");
  await press(anna, "Create the league");

  await press(anna, "Copy all invitations");
  await shown(anna, "Copied.");
  const lines = (await anna.evaluate(() => navigator.clipboard.readText())).split("\n");
  const links = Object.fromEntries(lines.map((line) => line.split(": ")));
  expect(await downloaded(anna, () => press(anna, "Download as CSV"))).toEqual([
    "name,team,link",
    `Anna,Sales,${links.Anna}`,
    `Boris,Support,${links.Boris}`,
    `'=Chen,Support,${links["=Chen"]}`,
  ]);
  await shown(anna, "Save my link");
  await press(anna, "Links");
  const hostLink = await linkIn(anna, "Host link");
  await press(anna, "Close");
  await press(anna, "I play too");
  await follow(anna, "Anna");
  await press(anna, "Enter the league");
  await shown(anna, "You're in.");

  await boris.goto(links.Boris);
  await press(boris, "Enter the league");
  await shown(boris, "You're in.");
  await eventually(() => fragmentOf(boris)).toBe("");
  await laptop.goto(links.Boris);
  await shown(laptop, "This invitation has been used.");

  await laptop.goto(hostLink);
  await press(laptop, "Start the league");
  expect(await fragmentOf(laptop)).toBe("");
  await shown(laptop, "Left out, as they haven't joined (1): =Chen");
  await press(laptop, "Start");

  // Nothing but the poll tells these two of the start.
  await follow(anna, "Play Boris");
  await follow(boris, "Play Anna");
  for (const page of [anna, boris]) await press(page, "Join the match");
  await anna.locator(".nim-heap").waitFor();
  const annaFirst = (await anna.locator(".status").innerText()) === "Your turn";
  const [winner, loser] = annaFirst ? [anna, boris] : [boris, anna];
  const [winnerName, loserName] = annaFirst ? ["Anna", "Boris"] : ["Boris", "Anna"];
  await take(winner, 0, 1);
  await press(winner, "Send: 1 from heap A");
  await statusIs(loser, `${winnerName} won`);
  await follow(boris, "Turnlog");
  const offered = boris.getByRole("listitem").filter({ hasText: "Nim Anna" }).filter({ hasText: "Accept" });
  await offered.getByRole("button", { name: "Decline" }).click();
  await shown(boris, "The league counts it as a loss.");
  await press(boris, "No, go back");
  await offered.getByRole("link", { name: "League" }).click();
  await follow(boris, "Play Anna");
  await press(boris, "Join the match");
  await boris.locator(".status").waitFor();

  await wake(laptop);
  await shown(laptop, "Round 2 of 2");
  await choose(laptop, "Rounds");
  await laptop.getByRole("button", { name: /^Rule/ }).click();
  await choose(laptop, "A draw");
  await laptop.getByLabel("Why").fill("<b>Fire drill</b>");
  await press(laptop, "Make the ruling");
  await shown(laptop, "Organiser's ruling: <b>Fire drill</b>");
  await shown(boris, "The league ended this match");
  await statusIs(boris, "Decided by the league");

  await follow(boris, "League");
  await shown(boris, "Finished");
  await choose(boris, "Crosstable");
  await expectAccessible(boris);
  expect(await boris.locator(".league-cross .mine a").allInnerTexts()).toEqual([annaFirst ? "0" : "1", "½"]);
  await choose(boris, "Rounds");
  await press(boris, "Previous round");
  await shown(boris, "Played to the end");
  await expectAccessible(boris);

  await choose(laptop, "Standings");
  const [top, bottom] = await standingsOn(laptop);
  expect(top).toMatch(new RegExp(`^1 ${winnerName} \\w+ 1½ 2 1 1 0 ¾$`));
  expect(bottom).toMatch(new RegExp(`^2 ${loserName} \\w+ ½ 2 0 1 1 ¾$`));
  expect((await downloaded(laptop, () => follow(laptop, "Results")))[2]).toContain(
    "ruling,<b>Fire drill</b>",
  );
  const [records] = await downloaded(laptop, () => press(laptop, "All games as JSONL"));
  expect(records.match(/"status":"finish"/g)).toHaveLength(2);
  await follow(anna, "Turnlog");
  await anna.locator("footer").scrollIntoViewIfNeeded();
  await anna.getByRole("link", { name: "Lunch cup Nim Finished You run it" }).waitFor();
});

test("lost answers make one league, even after a reload, and one entrant", async () => {
  const page = await site.visitor({ expectedErrors: FAILED_REQUEST });
  const made: string[] = [];
  await page.route("**/api/v1/leagues", async (route) => {
    made.push((await (await route.fetch()).json()).league.id);
    await route.fulfill({ status: 200, body: "A captive portal" });
  });
  await page.goto("/organise");
  await page.getByLabel("title").fill("Open");
  await page.getByLabel("sign-up link").check();
  await page.getByRole("button", { name: "Create the league" }).dblclick();
  await eventually(() => made.length).toBeGreaterThan(0);
  await page.reload();
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await press(page, "Send it again");
  await press(page, "Sign-up link");
  expect([...new Set(made)]).toEqual([page.url().split("/l/")[1]]);

  await page.route("**/join", async (route) => {
    await route.fetch();
    await route.fulfill({ status: 200, body: "A captive portal" });
  });
  await page.goto(await linkIn(page, "Sign-up link"));
  await press(page, "Close");
  await page.getByLabel("Your name").fill("Vera");
  await press(page, "Enter the league");
  await shown(page, "You play as Vera");
  await shown(page, "1 of 1 joined");
});

test("a reissued link ends the old one and takes over the entrant, who can withdraw", async () => {
  const { hostLink, asHost, entrants } = await officeLeague(site.client, 4, { system: "swiss", rounds: 5 });
  const [host, standIn] = await Promise.all([
    site.visitor(),
    site.visitor({ expectedErrors: FAILED_REQUEST }),
  ]);
  await host.goto(hostLink);
  await press(host, "Start the league");
  expect(await host.getByLabel("Rounds").inputValue()).toBe("3");
  await press(host, "Start");
  await choose(host, "Entrants");
  await press(host, "Change: Boris");
  await confirmed(host, "New invitation");

  await standIn.goto(`${asHost.link}#host=wrong`);
  await shown(standIn, "This host link doesn't work.");
  await standIn.goto(entrants[5].link);
  await shown(standIn, "It is too late to enter");
  await standIn.goto(entrants[1].link);
  await shown(standIn, "This invitation was replaced");
  await standIn.goto(await linkIn(host, "Invitation"));
  await shown(standIn, "You take over");
  await press(standIn, "Enter the league");
  await standIn.locator("tr.mine", { hasText: "Boris" }).waitFor();
  await confirmed(standIn, "Withdraw");
  await shown(standIn, "You are no longer in this league.");
  await choose(standIn, "Rounds");
  await shown(standIn, "Boris withdrew");
});

test("an entrant whose key was replaced elsewhere is told so, by the league and by the fixture", async () => {
  const { asHost, profiles } = await officeLeague(site.client, 2);
  await asHost.start();
  const page = await site.visitor({ ...PHONE, expectedErrors: FAILED_REQUEST });
  await playAs(page, profiles[0]);
  await profiles[0].reset();
  await page.goto(asHost.link);
  await shown(page, "profile key no longer works");
  await page.goto(`/m/${(await asHost.read()).fixtures[0].match}`);
  await shown(page, "If you play in this match, open the profile's new link.");
});

test("a league is followed by a held request, and a hidden tab asks nothing", async () => {
  const { asHost } = await officeLeague(site.client, 0);
  const page = await site.visitor();
  await page.clock.install();
  const held = page.waitForRequest(/after=.*wait=20/);
  await page.goto(asHost.link);
  await shown(page, "0 of 6 joined");
  const request = await held;
  await asHost.amend({ title: "Renamed" });
  expect((await (await request.response()).json()).title).toBe("Renamed");
  await shown(page, "Renamed");

  const hide = (value: boolean) =>
    page.evaluate(
      (hidden) => void Object.defineProperty(document, "hidden", { value: hidden, configurable: true }),
      value,
    );
  await hide(true);
  await wake(page);
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.clock.runFor(60_000);
  await asHost.withdraw(1);
  expect(asked).toEqual([]);
  await hide(false);
  await wake(page);
  await shown(page, "0 of 5 joined");
});
