import type { Page } from "playwright-core";
import { press } from "../../browser/screens.ts";
import { linkIn, matchIdOf, shown } from "../../browser/steps.ts";
import { PHONE, type Site } from "../../browser/support.ts";

/** Anna makes a match from the home page, with the options that `choose` sets, and gives its invitation. */
export async function invite(anna: Page, game: string, choose = async () => {}): Promise<string> {
  await anna.goto("/");
  await anna.getByLabel("Your name").fill("Anna");
  await anna.getByRole("article", { name: game }).getByRole("button", { name: "Options" }).click();
  await choose();
  await anna.locator("dialog [type=submit]").click();
  return linkIn(anna, "Invitation");
}

/** Boris opens an invitation on his phone, and joins. */
export async function accept(site: Site, invitation: string): Promise<Page> {
  const boris = await site.visitor(PHONE);
  await boris.goto(invitation);
  await shown(boris, "Anna invites you to play");
  await boris.getByLabel("Your name").fill("Boris");
  await press(boris, "Join the match");
  await boris.locator(".status").waitFor();
  return boris;
}

/** Goes to the home page, and gives a match's row there. By default it is the match that was open. */
export async function rowAtHome(page: Page, id = matchIdOf(page)) {
  await page.goto("/");
  return page.locator(`.match-row[href="/m/${id}"]`);
}
