// It waits out a real clock, so it has a file of its own to run beside the others.
import { expect, test } from "vitest";
import { profileOf } from "../browser/screens.ts";
import { matchIdOf, take } from "../browser/steps.ts";
import { eventually, statusIs, useSiteOf } from "../browser/support.ts";
import { startDeployment } from "./testing/deployment.ts";
import { accept, invite, rowAtHome } from "./testing/steps.ts";

const site = useSiteOf(startDeployment);

test("with nobody watching, the sweep ends a match on time, and the home pages say so", async () => {
  const anna = await site.visitor();
  const boris = await accept(
    site,
    await invite(anna, "Nim", () => anna.getByLabel("30 sec").first().check()),
  );
  const id = matchIdOf(anna);
  for (const page of [anna, boris]) await profileOf(page);
  // Each seat has ten minutes for its first move.
  await take(anna, 0, 1);
  await statusIs(boris, "Your turn");
  await take(boris, 1, 1);
  await statusIs(anna, "Your turn");
  for (const page of [anna, boris]) await page.goto("about:blank");

  // Asking the API would have it end the match.
  const finishers = () =>
    site.server.calls
      .filter(({ input: { Item } }) => Item?.name?.S === id && Item.status.S === "finish")
      .map(({ by }) => by);
  await eventually(finishers).not.toEqual([]);
  await site.server.drained();
  expect(new Set(finishers())).toEqual(new Set(["Sweep"]));

  // The list itself, which a page would make up for by reading the match.
  const listed = anna.waitForResponse(/\/me\/matches/);
  const row = await rowAtHome(anna, id);
  expect((await (await listed).json()).matches).toMatchObject([
    { id, result: { winner: 2, reason: "timeout" } },
  ]);
  await row.getByText("Boris won").waitFor();
  await (await rowAtHome(boris, id)).getByText("You won!").waitFor();
});
