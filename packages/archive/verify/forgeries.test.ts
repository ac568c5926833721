import { describe, expect, test } from "vitest";
import { setupCommitment } from "../../match/index.ts";
import { openMove, sealMove } from "../../referee/secrets/sealing.ts";
import { verify } from "./log.ts";
import { change, renumbered, shifted } from "./testing/edits.ts";
import { catalog, sample } from "./testing/samples.ts";

const OTHER_ID = "00000000-0000-4000-8000-000000000000";
const TALK = "talk, reseats and a rematch";
const BATTLESHIP = "x- with setups shown at the finish";
const [BIDS, WALK] = ["sealed bids", "an open game that two leave"];
const COMPUTER = "a computer, a hint and an undo";

// The sample, the status of the record to change (the first such), the field, its new value, and the reason.
test.each([
  ["nim", "start", "payload.options.heaps", [0], /At least one heap/],
  ["nim", "start", "payload.options.misere", undefined, /`payload.options.misere` is absent/],
  ["nim", "start", "payload.players", 3, /`payload.players` is 3, and should be 2/],
  ["nim", "start", "payload.labels.0.kind", "computer", /isn't a computer's/],
  ["nim", "start", "payload.creator", "a\u001b", /no control characters/],
  ["nim", "start", "payload.format", 2, /`payload.format` is 2, and should be 1/],
  [BIDS, "start", "payload.format", 1, /`payload.format` is 1, and should be 2/],
  [BIDS, "start", "payload.prepares", false, /`payload.prepares` is false/],
  [BIDS, "deal", "payload.turn", [1, 2], /`payload.turn/],
  [BIDS, "deal", "payload.state.held.0", 2, /`payload.state.held.0` is 2/],
  [BIDS, "move", "payload.sealed", (text) => `${text.slice(4, 8)}${text.slice(4)}`, /doesn't open/],
  [BIDS, "move", "player", 2, /doesn't open/],
  [BIDS, "move", "payload.draw", { die: 1 }, /`payload.draw`.*should be absent/],
  [BIDS, "move", "payload.state.scores.0", 5, /`payload.state.scores.0` is 5/],
  [BIDS, "leave", "payload.reason", "timeout", /No clock was running/],
  [BIDS, "leave", "payload.turn", [3], /`payload.turn/],
  [BIDS, "finish", "payload.result.places.2", 1, /`payload.result.places.2` is 1/],
  [BIDS, "finish", "payload.setups.1.setup.bonus", 9, /Seat 2's setup and salt don't match/],
  [WALK, "move", "payload.draw.steps", 2, /`payload.draw.steps` is 2/],
  [WALK, "leave", "date", (date) => shifted(date, -5000), /dated at its deadline/],
  ["nim", "start", "name", "match-1", /GUID/],
  ["nim", "start", "player", 1, /`player` is 1/],
  ["nim", "join", "payload.name", "Eve", /`payload.name` is "Eve", and should be "Аня"/],
  ["nim", "join", "player", 2, /should be 1/],
  ["nim", "deal", "payload.first", 2, /`payload.first` is 2, and should be 1/],
  ["nim", "deal", "payload.state.heaps.0", 9, /`payload.state.heaps.0` is 9/],
  ["nim", "move", "payload.move.take", 50, /illegal-move/],
  ["nim", "move", "payload.move.take", 0, /invalid-request.*move.take/],
  ["nim", "move", "payload.next", 1, /Only an `x-` match/],
  ["nim", "move", "payload.move.note", "hi", /move.note.*Unknown field/],
  ["nim", "start", "payload.options.note", "hi", /options.note.*Unknown field/],
  ["nim", "deal", "payload.state.note", "hi", /`payload.state.note` is "hi", and should be absent/],
  ["nim", "move", "payload.note", JSON.parse('{"__proto__":{}}'), /__proto__/],
  ["nim", "move", "payload", [], /isn't a JSON object/],
  ["nim", "move", "player", 2, /not-your-turn/],
  ["nim", "move", "player", 0, /no seat 0/],
  ["nim", "move", "type", "2048", /`type` is "2048"/],
  ["nim", "move", "name", OTHER_ID, /`name` is/],
  ["nim", "move", "status", "removed", /can't be a status/],
  ["nim", "move", "status", "constructor", /can't be a status/],
  ["nim", "move", "date", "2026-02-30T00:00:00.000Z", /isn't a date/],
  ["nim", "move", "date", (date) => shifted(date, -1000), /before record 4/],
  ["nim", "move", "date", (date) => shifted(date, 90_000), /time ran out at/],
  ["nim", "finish", "payload.result.winner", 1, /`payload.result.winner` is 1, and should be 2/],
  ["nim", "finish", "payload.result.reason", "resign", /should be "rules"/],
  ["nim", "finish", "player", 1, /`player` is 1, and should be 2/],
  ["nim", "finish", "payload.seed", "ab".repeat(32), /seed doesn't match the commitment in record 1/],
  ["only-forward", "deal", "payload.first", (first) => 3 - first, /`payload.first`/],
  ["only-forward", "deal", "payload.setups.1.setup.rows.0", 1, /Seat 2's setup and salt.*record 4/],
  ["only-forward", "deal", "payload.setups.0.salt", "0".repeat(32), /Seat 1's setup and salt.*record 5/],
  ["only-forward", "deal", "payload.setups", undefined, /should reveal every seat's setup/],
  ["only-forward", "deal", "payload.state.pieces.0.0", 1, /`payload.state.pieces.0.0`/],
  ["2048 with undo", "deal", "payload.state.cells.0", 1024, /`payload.state.cells.0` is 1024/],
  ["2048 with undo", "move", "payload.draw.value", (value) => 6 - value, /`payload.draw.value`/],
  ["2048 with undo", "move", "payload.draw", undefined, /`payload.draw` is absent/],
  ["2048 with undo", "undo", "payload.state.score", 99_999, /`payload.state.score` is 99999/],
  ["2048 with undo", "undo", "payload.to", 40, /returns to ply 40, but the match is at 40/],
  ["2048 with undo", "finish", "payload.result.scores.0", 99_999, /`payload.result.scores.0`/],
  ["2048 with undo", "finish", "payload.result.reason", "limit", /log isn't full/],
  ["2048 with undo", "finish", "payload.result.reason", "timeout", /No clock was running/],
  ["2048 with undo", "finish", "payload.result.reason", "rules", /game isn't over/],
  [COMPUTER, "prepare", "player", 1, /computer's `prepare` for seat 2 was due/],
  [COMPUTER, "hint", "payload.move.steps", 99, /illegal-move/],
  [COMPUTER, "hint", "player", 2, /a computer's/],
  ["undo requests", "undo-request", "status", "undo", /where `undo-request` for seat 1 was due/],
  ["undo requests", "undo-request", "payload.turn", 2, /`payload.turn` is 2/],
  ["undo requests", "undo", "payload.state.heaps.2", 0, /`payload.state.heaps.2`/],
  ["undo requests", "finish", "payload.result.winner", 2, /should be 1/],
  ["undo requests", "finish", "payload.result.by", undefined, /only a seat can give up/],
  [TALK, "message", "payload.text", "a".repeat(501), /at most 500 characters/],
  [TALK, "message", "player", 3, /no seat 3/],
  [TALK, "reseat", "payload.by", "invitation", /Seat 1 is already taken/],
  [TALK, "reseat", "payload.kind", "computer", /isn't a computer's/],
  [TALK, "rematch", "payload.match", "elsewhere", /GUID/],
  ["a late move", "finish", "date", (date) => shifted(date, 1), /dated at its deadline/],
  ["a late move", "finish", "date", (date) => shifted(date, -1), /dated at its deadline/],
  ["a late move", "finish", "payload.result.by", 1, /`payload.result.by` is 1/],
  [BATTLESHIP, "move", "payload.next", 3, /no seat 3/],
  [BATTLESHIP, "move", "payload.move", JSON.parse('{"a":1e999}'), /too large/],
  [BATTLESHIP, "move", "payload.move", JSON.parse('{"__proto__":{}}'), /__proto__/],
  [BATTLESHIP, "move", "payload.move.a", JSON.parse("[".repeat(999) + "]".repeat(999)), /nested more/],
  [BATTLESHIP, "finish", "payload.setups.0.setup.ships.0", 7, /Seat 1's setup and salt/],
  [BATTLESHIP, "finish", "payload.setups", (setups) => setups.slice(0, 1), /Seat 2's setup is missing/],
  [BATTLESHIP, "finish", "payload.declaredBy", 1, /not-your-turn/],
  ["a game of one's own", "move", "payload.draw.die", 7, /`payload.draw.die` is 7/],
])("%s: a %s with another %s fails there (%#)", async (name, status, path, to, reason) => {
  const log = await sample(name);
  const record = log.find((candidate) => candidate.status === status);
  change(record, path, to);
  expect(verify(log, catalog)).toMatchObject({
    number: record.number,
    reason: expect.stringMatching(reason),
  });
});

// A record is put in after the first of some status, and those that follow are numbered again.
test.each([
  ["nim", "deal", { status: "join", player: 2, payload: { name: "Eve", kind: "human" } }, /already taken/],
  ["nim", "deal", { status: "deal" }, /No deal is due/],
  ["nim", "deal", { status: "hint", player: 1, payload: { move: { heap: 0, take: 1 } } }, /no hints/],
  ["nim", "deal", { status: "undo-answer", player: 1, payload: { accept: true } }, /no undo request/],
  [
    "nim",
    "deal",
    { status: "rematch", player: 1, payload: { match: OTHER_ID } },
    /until this match has finished/,
  ],
  ["nim", "join", { status: "start" }, /payload.format/],
  ["nim", "join", { status: "message", player: 2, payload: { text: "hi" } }, /Nobody held seat 2/],
  ["nim", "finish", { status: "finish" }, /already finished/],
  ["nim", "finish", { status: "move", player: 1, payload: { move: { heap: 0, take: 1 } } }, /has finished/],
  ["only-forward", "prepare", { status: "prepare" }, /already prepared/],
  ["undo requests", "undo-request", { status: "undo-answer", payload: { accept: true } }, /another seat's/],
  ["nobody joins", "finish", { status: "join", player: 2, payload: { name: "B", kind: "bot" } }, /finished/],
  ["nobody joins", "finish", { status: "rematch", player: 1, payload: { match: OTHER_ID } }, /never taken/],
  [TALK, "rematch", { payload: { match: OTHER_ID } }, /already has a rematch/],
])("%s: a record slipped in after %s fails (%#)", async (name, status, fields, reason) => {
  const log = await sample(name);
  const before = log.find((record) => record.status === status);
  const forged = renumbered(log.toSpliced(before.number, 0, { ...before, ...fields }));
  expect(verify(forged, catalog)).toMatchObject({
    number: before.number + 1,
    reason: expect.stringMatching(reason),
  });
});

test("a concealed move can't be left open, nor an open one sealed", async () => {
  const log = await sample(BIDS);
  const { seed } = log.at(-1).payload;
  const moves = log.filter(({ status }) => status === "move");
  const envelope = (index) => ({ seed, match: log[0].name, seat: moves[index].player, ply: index + 1 });
  for (const [index, fields] of [
    [0, { sealed: undefined, move: openMove(envelope(0), moves[0].payload.sealed).move }],
    [4, { move: undefined, sealed: sealMove(envelope(4), moves[4].payload.move, "00".repeat(12)) }],
  ]) {
    const { number, payload } = moves[index];
    const forged = log.with(number - 1, { ...moves[index], payload: { ...payload, ...fields } });
    expect(verify(JSON.parse(JSON.stringify(forged)), catalog)).toMatchObject({ ok: false, number });
  }
});

describe("commitments", () => {
  test("a changed one fails at the record that should open it", async () => {
    for (const [index, status] of [
      [0, "finish"],
      [3, "deal"],
    ]) {
      const log = await sample("only-forward");
      log[index].payload.commitment = "ab".repeat(32);
      expect(verify(log, catalog)).toMatchObject({
        number: log.find((record) => record.status === status).number,
        reason: expect.stringContaining(`the commitment in record ${index + 1}.`),
      });
    }
  });

  test("a true commitment to an illegal setup fails", async () => {
    const log = await sample("only-forward");
    const hidden = log[5].payload.setups[1];
    hidden.setup.rows[0] = 3;
    log[3].payload.commitment = setupCommitment(log[0].name, 2, hidden.setup, hidden.salt);
    expect(verify(log, catalog)).toMatchObject({
      number: 6,
      reason: expect.stringMatching(/outside your half/),
    });
  });
});
