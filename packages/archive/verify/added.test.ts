import { expect, test } from "vitest";
import { payloadSchemas } from "../../match/index.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { verify } from "./log.ts";
import { change } from "./testing/edits.ts";
import { catalog, SAMPLES, sample } from "./testing/samples.ts";

const listing = (fields) => `Payload fields that this release doesn't know: ${fields}.`;

test("a field added to any status is listed, and changes nothing in the match", async () => {
  const statuses = new Set();
  for (const name of SAMPLES) {
    const log = await sample(name);
    const { match, unchecked } = verify(log, catalog);
    for (const status of new Set(log.map((record) => record.status))) {
      const later = structuredClone(log);
      const changed = later.filter((record) => record.status === status);
      // The name of a command's own field, which must not reach the referee.
      for (const { payload } of changed) payload.action = "resign";
      const verdict = verify(later, catalog);
      expect(verdict.match).toEqual(match);
      expect(verdict.unchecked).toEqual([...unchecked, listing(`"${status}.action" (${changed.length})`)]);
      statuses.add(status);
    }
  }
  expect(statuses).toEqual(new Set(Object.keys(payloadSchemas)));
});

test.each([
  ["nim", "start", "clock.increment", "start.clock.increment"],
  ["nim", "start", "labels.0.avatar", "start.labels[].avatar"],
  ["nim", "finish", "result.rating", "finish.result.rating"],
  ["nim", "join", "constructor", "join.constructor"],
  ["only-forward", "deal", "setups.1.chosenBy", "deal.setups[].chosenBy"],
  ["x- ended by a move", "move", "finish.why", "move.finish.why"],
  ["x- with setups shown at the finish", "finish", "setups.0.chosenBy", "finish.setups[].chosenBy"],
])("%s: a %s may gain %s", async (name, status, path, field) => {
  const log = await sample(name);
  const before = fingerprintOf(log);
  const record = log.find((candidate) => candidate.status === status);
  change(record, `payload.${path}`, { any: ["value"] });
  expect(verify(log, catalog).unchecked).toContain(listing(`"${field}" (1)`));
  expect(fingerprintOf(log)).not.toBe(before);
});

test("an added field doesn't excuse a changed or renamed one beside it", async () => {
  const log = await sample("undo requests");
  const { result } = log.at(-1).payload;
  const endingWith = (result) => {
    change(log.at(-1), "payload.result", result);
    return verify(log, catalog);
  };
  expect(endingWith({ ...result, rating: 7, winner: 2 }).reason).toMatch(/`payload.result.winner` is 2/);
  expect(endingWith({ winner: 1, why: "resign", by: 2 }).reason).toMatch(/payload.result.reason/);
});

test("many added fields make a short list", async () => {
  const log = await sample("nim");
  for (let index = 0; index < 25; index++) log[4].payload[`new${index}`] = index;
  expect(verify(log, catalog).unchecked).toEqual([
    expect.stringMatching(/"move.new9" \(1\), and 15 more\.$/),
  ]);
});
