import { afterAll, expect, test } from "vitest";
import { newProfile, openProfile } from "../../packages/client/index.ts";
import { mailbox } from "../../packages/follower/notifications/testing/mailbox.ts";
import { turnlog } from "../support/server.ts";
import { until, useServer } from "./testing/terminal.ts";

const { mails, settings } = await mailbox({}, afterAll);
const site = useServer({ flags: ["--smtp-url", settings.smtpUrl, "--mail-from", settings.from] });

async function mailedLink() {
  await until(() => mails.length > 0);
  return mails.pop().links[0];
}

test("an address gets a link, and the link a key, once", async () => {
  const me = await newProfile(site.url, { name: "Ann" });
  await me.subscribe({ email: "ann@example.org" });
  await fetch(await mailedLink(), { method: "POST" });
  await turnlog(["profile", "sign-in", "ann@example.org", "--server", site.url]);
  const link = await mailedLink();
  const { stdout } = await turnlog(["profile", "sign-in", link]);
  expect(await openProfile(stdout).read()).toEqual(await me.read());
  expect(await turnlog(["profile", "sign-in", link])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("wrong, used or out of date"),
  });
});
