import { expect, test } from "vitest";
import { publishedDocument } from "../../scripts/reference/document.ts";
import { operationsOf } from "../openapi/testing/validator.ts";
import { shown } from "./steps.ts";
import { expectAccessible, PHONE, useSite } from "./support.ts";

// A request to another host fails these tests, and so does anything that the security policy refuses.
const site = useSite({ store: "memory" });

test("the API reference lists every operation and the webhook, and shows the document's own examples", async () => {
  const page = await site.visitor();
  await page.goto("/reference.html");
  const { paths, webhooks } = publishedDocument();
  const entries = page.locator("[part~=section-navbar-path]");
  await entries.filter({ hasText: "Make a move" }).click();
  const listed = await entries.allInnerTexts();
  const operations = operationsOf({ ...paths, ...webhooks });
  expect(listed).toHaveLength(operations.length);
  for (const { summary } of operations) expect(listed).toContainEqual(expect.stringContaining(summary));

  await shown(page, "/matches/{id}/moves");
  const { example } = paths["/matches/{id}/moves"].post.requestBody.content["application/json"];
  expect(JSON.parse(await page.locator("textarea:visible").inputValue())).toEqual(example);
});

test("it suits a phone", async () => {
  const page = await site.visitor(PHONE);
  await page.goto("/reference.html");
  await shown(page, "A match is a log of numbered records");
  await expectAccessible(page);
  await page.goto("about:blank");
  // One with no body, since RapiDoc gives a body's example no label.
  await page.goto("/reference.html#get-events");
  await page.getByRole("heading", { name: "Poll the log", exact: true }).waitFor();
  await expectAccessible(page);
});
