import { expect, it } from "vitest";
import { createCore } from "../../core/index.ts";
import { memoryStore } from "../../log/memory.ts";
import { MAX_NUMBER } from "../../log/record.ts";
import { LIMITS } from "../../match/index.ts";
import { createMatch } from "../commands/create.ts";
import { decide } from "./decide.ts";
import { owed } from "./owed.ts";

const MOST_SEATS = 99;

async function nimWith(counts) {
  const { snapshot } = await createMatch(createCore({ store: memoryStore() }), {
    type: "nim",
    seats: ["me", "me"],
  });
  return { ...snapshot, match: { ...snapshot.match, counts } };
}

it("leaves the log room for every kind of record at its limit", () => {
  const once = ["start", "deal", "finish", "rematch"].length + 2 * MOST_SEATS;
  const { movesPerMatch, hintsPerMatch, messagesPerMatch, undoRequestsPerMatch, resetsPerMatch } = LIMITS;
  // Each request can draw an answer from every seat, and each reset a new holder.
  const asides =
    hintsPerMatch + messagesPerMatch + undoRequestsPerMatch * (1 + MOST_SEATS) + 2 * resetsPerMatch;
  const clocks = LIMITS.tieRecordsPerMatch + MOST_SEATS + 2 * LIMITS.extensionsPerMatch;
  expect(once + movesPerMatch + asides + clocks + LIMITS.adoptionsPerMatch).toBeLessThan(MAX_NUMBER);
});

it("refuses messages and hints past their limits, and plays on", async () => {
  const full = await nimWith({ message: LIMITS.messagesPerMatch, hint: LIMITS.hintsPerMatch });
  const move = { heap: 0, take: 1 };
  expect(() => decide(full, 1, { action: "message", text: "hi" })).toThrow(/at most 2000 messages/);
  expect(() => decide(full, 1, { action: "hint", advice: { move } })).toThrow(/at most 150000 hints/);
  expect([owed(full, 0), decide(full, 1, { action: "move", move }).status]).toEqual([null, "move"]);
});

it("ends a match whose moves and undos fill their share", async () => {
  expect(owed(await nimWith({ move: LIMITS.movesPerMatch - 2, undo: 1 }), 0)).toBeNull();
  expect(owed(await nimWith({ move: LIMITS.movesPerMatch - 1, undo: 1 }), 0)).toMatchObject({
    status: "finish",
    payload: { result: { winner: null, reason: "limit" } },
  });
});
