import { expect, test, vi } from "vitest";
import { lookAtBatch } from "./stream.ts";

const batch = (...keys: object[]) => ({
  Records: keys.map((Keys, index) => ({ dynamodb: { Keys, SequenceNumber: `${100 + index}` } })),
});
const record = (name: string) => ({ name: { S: name }, number: { N: "1" } });
const row = (partition: string) => ({ partition: { S: partition }, key: { S: "k" } });

test("each match is looked at once, and a row that is no subscription wakes nothing", async () => {
  const look = vi.fn(async () => {});
  const event = batch(record("a"), record("b"), record("a"), row("subscriptions#c"), row("checkpoint#d"));
  expect(await lookAtBatch(event, look, vi.fn())).toEqual({ batchItemFailures: [] });
  expect(look.mock.calls).toEqual([["a"], ["b"], ["c"]]);
});

test("a match that fails is reported by its first record, and doesn't stop the others", async () => {
  const outage = new Error("down");
  const look = vi.fn((id: string) => (id === "b" ? Promise.reject(outage) : Promise.resolve()));
  const onError = vi.fn();
  const result = await lookAtBatch(batch(record("a"), record("b"), record("c"), record("b")), look, onError);
  expect(result).toEqual({ batchItemFailures: [{ itemIdentifier: "101" }] });
  expect(look).toHaveBeenCalledWith("c");
  expect(onError.mock.calls).toEqual([[outage]]);
});
