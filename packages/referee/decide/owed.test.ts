import { describe } from "vitest";
import { LIMITS } from "../../match/index.ts";
import {
  answer,
  at,
  BACKS,
  BIDS_DEAL,
  BONUSES_IN,
  CLOCK,
  COMPUTER,
  FINISHED,
  finish,
  GO,
  HOST,
  JOINING,
  join,
  NIM,
  nim,
  ONE_LEFT,
  OPENING,
  prepare,
  preparing,
  record,
  rule,
  SALT,
  seated,
  start,
  TAPPED,
  THREE,
  taps,
  tie,
  took,
  UNDO_ASKED,
  WALK,
  walk,
  walkers,
} from "../testing/logs.ts";
import { ID, times } from "../testing/rule.ts";
import { forgive } from "./forgive.ts";
import { dueAt, owed } from "./owed.ts";

const atSecond = (seconds) => (state) => owed(state, seconds * 1000);
const atOnce = atSecond(0);
const longAfter = atSecond(1e9);

describe("nothing", () => {
  rule("while a seat is awaited", JOINING, atOnce, null);
  rule("while a setup is awaited", BONUSES_IN.slice(0, -1), atOnce, null);
  rule("however long a move takes with no clock", NIM, longAfter, null);
  rule("after the finish", FINISHED, longAfter, null);
});

describe("a join", () => {
  const created = start("nim", { ...COMPUTER, name: "Ann" });
  const computer = record("join", 2, { name: "Computer (easy)", kind: "computer" });

  rule("for the creator", [created], atOnce, record("join", 1, { name: "Ann", kind: "human" }));
  rule("for a computer", [created, join(1)], atOnce, computer);
  rule(
    "for only the computer in a rematch",
    [start("nim", { ...COMPUTER, rematchOf: ID })],
    atOnce,
    computer,
  );
});

describe("a computer's turn", () => {
  const [toPrepare, toMove] = ["prepare", "move"].map((computer) => ({ computer, player: 2 }));

  rule("to prepare", preparing(COMPUTER), atOnce, toPrepare);
  rule("to prepare only once", [...preparing(COMPUTER), prepare(2, { rows: [0, 0, 0] })], atOnce, null);
  rule("to move", [...nim(COMPUTER), took(1, 0, 1)], atOnce, toMove);
  rule("to move while a person may too", taps(COMPUTER), atOnce, toMove);
});

describe("the deal", () => {
  const rows = [
    [0, 1, 2],
    [2, 1, 0],
  ];
  const setups = rows.map((rows) => ({ setup: { rows }, salt: SALT }));
  const prepared = [...preparing(), prepare(2, setups[1].setup), prepare(1, setups[0].setup)];
  // The first mover is drawn, as in the test vectors.
  const revealing = record("deal", 0, { first: 2, state: { width: 3, height: 6, pieces: rows }, setups });
  const second = record("deal", 0, { first: 2, turn: [2], state: walkers([0, 0, 0]) });

  rule("once every seat is taken", NIM.slice(0, -1), atOnce, NIM.at(-1));
  rule("reveals the setups, by seat", prepared, atOnce, revealing);
  rule("names every active seat in format 2", taps().slice(0, -1), atOnce, taps().at(-1));
  rule(
    "opens with the seat that the options name",
    seated("acme.walk", { ...THREE, options: { first: 2 } }),
    atOnce,
    second,
  );
  rule("shows no hand and no setup of a private game", BONUSES_IN, atOnce, BIDS_DEAL);
});

describe("the finish", () => {
  const won = (winner, more?) => finish({ winner, reason: "rules", ...more });
  const declared = record("move", 1, { move: {}, finish: { winner: 2 } });
  const lastTap = [
    ...taps({ options: { taps: 1 } }),
    { ...TAPPED, payload: { ...TAPPED.payload, turn: [] } },
  ];
  const deserted = [
    ...BONUSES_IN,
    BIDS_DEAL,
    record("leave", 1, { reason: "timeout", turn: [], state: BACKS }),
  ];
  const setups = [4, 5].map((bonus) => ({ setup: { bonus }, salt: SALT }));
  const byDefault = finish(
    { winner: 2, reason: "timeout", by: 1, scores: [0, 0], places: [2, 1] },
    { setups },
  );
  const agreed = finish({ winner: null, reason: "agreed" });

  rule(
    "by the rules reveals the seed",
    [...NIM, took(1, 0, 1), took(2, 1, 2)],
    atOnce,
    won(2, { why: "took-last" }),
  );
  rule("as an `x-` move declared it", [...GO, declared], atOnce, won(2));
  rule("by the rules in format 2", lastTap, atOnce, won(1, { scores: [1, 0], places: [1, 2] }));
  rule("has the reason of the leaving that caused it, and reveals the setups", deserted, atOnce, byDefault);
  rule("of a tie that all agree to", [...NIM, tie(1), tie(2)], atOnce, agreed);
  rule("of a tie waits for every seat", [...WALK, tie(2), tie(3)], atOnce, null);
  const leaverLast = finish({ winner: null, reason: "agreed", places: [3, 1, 1] });
  rule("of a tie doesn't wait for one that left", [...WALK, ONE_LEFT, tie(2), tie(3)], atOnce, leaverLast);
});

describe("an undo", () => {
  rule("once it is accepted", [...UNDO_ASKED, answer(2, true)], atOnce, record("undo", 1, OPENING));
  rule("not while it is asked", UNDO_ASKED, atOnce, null);
  rule("not if it is declined", [...UNDO_ASKED, answer(2, false)], atOnce, null);
});

const late = (seconds, by, winner) => at(seconds, finish({ winner, reason: "timeout", by }));
const extended = record("extend", HOST, { seconds: 30, by: "host" });

describe("a timeout", () => {
  const waiting = (more?) => [start("nim", { ...CLOCK, ...more }), join(1)];
  const reserve = nim({ clock: { secondsPerMove: 60, secondsInReserve: 30 } });
  const spent = [...reserve, at(80, took(1, 1, 1)), took(2, 1, 1)];
  const lapsed = at(600, finish({ winner: null, reason: "cancelled" }));

  rule("not before the deadline", nim(CLOCK), atSecond(59.999), null);
  rule("at the deadline", nim(CLOCK), atSecond(60), late(60, 1, 2));
  rule("is dated at the deadline", nim(CLOCK), longAfter, late(60, 1, 2));
  rule("counts from the move before", [...nim(CLOCK), at(10, took(1, 0, 1))], longAfter, late(70, 2, 1));
  rule("is put off by more time", [...nim(CLOCK), extended], longAfter, late(90, 1, 2));
  rule("is put off by a reserve", reserve, longAfter, late(90, 1, 2));
  rule("is put off by only what is left of it", spent, longAfter, late(150, 1, 2));
  rule("for not joining", waiting(), longAfter, late(600, 2, 1));
  rule("only cancels a rematch that nobody agreed to", waiting({ rematchOf: ID }), longAfter, lapsed);
  rule(
    "for not preparing",
    [...preparing(CLOCK), prepare(1, { rows: [0, 0, 0] })],
    longAfter,
    late(60, 2, 1),
  );
});

describe("a timeout in format 2", () => {
  const leaves = at(60, record("leave", 1, { ...ONE_LEFT.payload, reason: "timeout" }));
  const oneTapped = [...taps(CLOCK), at(10, TAPPED)];

  rule("is leaving where the others play on", walk(CLOCK), longAfter, leaves);
  rule("goes by each seat's own clock", oneTapped, longAfter, late(60, 2, 1));
  rule("is put off for each seat by more time", [...oneTapped, extended], longAfter, late(90, 2, 1));
  rule("of all together has no winner", taps(CLOCK), longAfter, late(60, undefined, null));
  const bidding = [...seated("acme.bids", { ...CLOCK, seats: ["me", "invite"] }), BIDS_DEAL];
  rule("of all together makes none leave", bidding, longAfter, late(60, undefined, null));
});

describe("an outage over a deadline", () => {
  const outage = (from, to) => (state) => forgive(state, [{ from: from * 1000, to: to * 1000 }]);
  const gives = (seconds) => record("extend", 0, { seconds, by: "outage" });
  const full = [...nim(CLOCK), ...times(2 * LIMITS.extensionsPerMatch, gives(1))];

  rule("gives its length back", nim(CLOCK), outage(50, 80), gives(30));
  rule(
    "counts from when the clock started",
    [...nim(CLOCK), at(20, took(1, 0, 1))],
    outage(5, 90),
    gives(70),
  );
  rule("has a limit", full, outage(50, 9000), null);
});

describe("the time when something is due", () => {
  rule("is 0 if it is owed already", NIM.slice(0, -1), dueAt, 0);
  rule("is the deadline", nim(CLOCK), dueAt, 60_000);
  rule("is never with no clock", NIM, dueAt, null);
});
