import { expect, test } from "vitest";
import { fitAnswer } from "./fit.ts";

test.each([
  [null, null],
  ["br", null],
  ["gzip;q=0", null],
  ["gzip; q=0.000, br", null],
  ["gzip", "gzip"],
  ["br, GZIP;q=0.5", "gzip"],
  ["gzip;q=0.001", "gzip"],
])("with Accept-Encoding %s, a long answer's encoding is %s", async (accepted, encoding) => {
  const answer = await fitAnswer(new Response("a".repeat(10_000)), accepted);
  expect(answer.headers.get("content-encoding")).toBe(encoding);
});

test("a short answer isn't compressed", async () => {
  const answer = await fitAnswer(new Response("short", { status: 201 }), "gzip");
  expect([answer.status, await answer.text()]).toEqual([201, "short"]);
});
