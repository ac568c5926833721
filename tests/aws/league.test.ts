import { expect, test } from "vitest";
import { choose, follow, standingsOn, wake } from "../browser/league-steps.ts";
import { press } from "../browser/screens.ts";
import { linkIn, matchIdOf, shown, take } from "../browser/steps.ts";
import { eventually, PHONE, statusIs, useSiteOf } from "../browser/support.ts";
import { startDeployment } from "./testing/deployment.ts";
import { production } from "./testing/production.ts";

// Without the sweep, which would make up for a stream that had stopped.
const site = useSiteOf(() => startDeployment(production(), { scheduled: false }));

test("a league's round is played, and the follower records it from the stream and opens the next", async () => {
  const host = await site.visitor();
  await host.goto("/organise");
  await host.getByLabel("title").fill("Lunch cup");
  await choose(host, "Nim");
  await host.getByText("The game's options").click();
  await host.getByLabel("Stones in each heap").fill("1");
  await host.getByLabel("Two legs").check();
  await host.getByLabel("sign-up link").check();
  await press(host, "Create the league");
  await press(host, "Sign-up link");
  const signUp = await linkIn(host, "Sign-up link");
  await press(host, "Close");

  const pages = { Anna: await site.visitor(), Boris: await site.visitor(PHONE) };
  for (const [name, page] of Object.entries(pages)) {
    await page.goto(signUp);
    await page.getByLabel("Your name").fill(name);
    await press(page, "Enter the league");
    await shown(page, `You play as ${name}`);
  }
  await wake(host);
  await shown(host, "2 of 2 joined");
  await press(host, "Start the league");
  await press(host, "Start");
  await shown(host, "Round 1 of 2");

  /** Both take their seats in the round's fixture, which its first seat wins in one move. */
  async function playFixture() {
    for (const page of Object.values(pages)) {
      await wake(page);
      await follow(page, /^Play (Anna|Boris)$/);
      await press(page, "Join the match");
      await page.locator(".status").waitFor();
    }
    const id = matchIdOf(pages.Anna);
    const [winner, loser] = (await site.client.match(id).read()).players.map(({ name }) => name);
    await take(pages[winner], 0, 1);
    await press(pages[winner], "Send: 1 from heap A");
    await statusIs(pages[loser], `${winner} won`);
    return { id, winner, loser };
  }

  const first = await playFixture();
  await site.server.drained();
  await wake(host);
  await shown(host, "Round 2 of 2");
  await choose(host, "Standings");
  await eventually(() => standingsOn(host)).toEqual([
    expect.stringMatching(`^1 ${first.winner} 1 1 `),
    expect.stringMatching(`^2 ${first.loser} 0 1 `),
  ]);

  for (const page of Object.values(pages)) await follow(page, "League");
  const second = await playFixture();
  expect(second.winner).toBe(first.loser);
  await site.server.drained();
  await wake(host);
  await shown(host, "Finished");

  const id = host.url().split("/l/")[1];
  const results = site.server.calls.filter(
    ({ input: { Item } }) => Item?.name?.S === id && Item.status.S === "results",
  );
  expect(new Set(results.map(({ by }) => by))).toEqual(new Set(["Follower"]));
});
