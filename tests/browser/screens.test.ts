import { test } from "vitest";
import { leadOn, load, SCREENS } from "./screens.ts";
import { expectAccessible, FAILED_REQUEST, PHONE, useSite } from "./support.ts";

const site = useSite();

test.for(SCREENS)("$name is accessible at 360 px", async (screen) => {
  const page = await site.visitor({
    ...PHONE,
    ...(screen.refused && { expectedErrors: FAILED_REQUEST }),
  });
  const address = await screen.address(site.client, page);
  await page.goto("about:blank");
  await load(page, address, screen);
  await leadOn(page, screen);
  await expectAccessible(page);
});
