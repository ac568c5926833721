import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { fingerprintOf } from "./fingerprint.ts";
import { sample, withCutDates } from "./testing/samples.ts";

test("it is SHA-256 of a line of canonical JSON for each record", () => {
  const record = { type: "nim", name: "a", number: 1, status: "move", payload: { z: "ё", a: 1 }, player: 2 };
  const line = '{"name":"a","number":1,"payload":{"a":1,"z":"ё"},"player":2,"status":"move","type":"nim"}\n';
  expect(fingerprintOf([record, record])).toBe(createHash("sha256").update(line.repeat(2)).digest("hex"));
});

test("dates and what follows the finish don't change it, and a message before does", async () => {
  const log = await sample("talk, reseats and a rematch");
  const fingerprint = fingerprintOf(log);
  expect(fingerprintOf(withCutDates(log, 1000).slice(0, -3))).toBe(fingerprint);
  log[4].payload.text = "changed";
  expect(fingerprintOf(log)).not.toBe(fingerprint);
});
