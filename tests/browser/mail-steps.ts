import type { Page } from "playwright-core";
import { eventually } from "./support.ts";

/** Gives what waits for a mail with such a link, and takes it out of this mailbox. */
export const mailedTo = (mails) => async (email: string, pattern: RegExp) => {
  const find = () => mails.findIndex(({ rcpt, links }) => rcpt[0] === email && pattern.test(links[0]));
  await eventually(find).not.toBe(-1);
  return mails.splice(find(), 1)[0];
};

export async function subscribeOn(page: Page, email: string): Promise<void> {
  await page.getByLabel(/By mail, to|почт/).fill(email);
  await page.keyboard.press("Enter");
}
