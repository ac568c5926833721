import { describe } from "vitest";
import { LIMITS } from "../../match/index.ts";
import { sealMove } from "../secrets/sealing.ts";
import {
  answer,
  BACKS,
  BIDS,
  BIDS_DEAL,
  BONUSES,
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
  SEED,
  SOLO,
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
import { ID, refused, times } from "../testing/rule.ts";
import { decide } from "./decide.ts";

const sends = (player, action, fields?) => (state) => decide(state, player, { action, ...fields });

const ENDED = refused("wrong-phase", "has finished");
const UNOPENED = refused("wrong-phase", "still empty");
const NOT_THE_HOST = refused("not-allowed", "The host can only");
const HAS_LEFT = refused("wrong-phase", "has left");
const TAKE = { move: { heap: 1, take: 2 } };

describe("a setup", () => {
  const setup = { rows: [1, 0, 2] };
  const handsIn = (player, setup) => sends(player, "prepare", { setup, salt: SALT });
  const commitment = "327e8dfe22e7db71d10dddf1e1603527b2aaf6f02276424684deda7d8c0b141a";
  const committed = record("prepare", 2, { commitment }, { setup, salt: SALT });

  rule("is recorded as its commitment, and kept secret", preparing(), handsIn(2, setup), committed);
  rule("may come before the others join", preparing().slice(0, 2), handsIn(1, setup), prepare(1, setup));
  rule("is the same in format 2", BONUSES, handsIn(1, { bonus: 4 }), prepare(1, { bonus: 4 }));
  rule("must be legal", preparing(), handsIn(1, { rows: [3, 0, 0] }), refused("illegal-setup", "your half"));
  rule(
    "is final",
    [...preparing(), committed],
    handsIn(2, setup),
    refused("wrong-phase", "already prepared"),
  );
  rule("needs a game that has them", JOINING, handsIn(1, setup), refused("wrong-phase", "no hidden setups"));
  rule(
    "can't follow the deal",
    [...BONUSES_IN, BIDS_DEAL],
    handsIn(1, {}),
    refused("wrong-phase", "already opened"),
  );
  rule("isn't the host's", preparing(), handsIn(HOST, setup), NOT_THE_HOST);
});

describe("a move in format 1", () => {
  const left = { move: { direction: "left" } };
  const drawn = record("move", 1, { ...left, draw: { cell: 10, value: 2 } });

  rule("is recorded alone", NIM, sends(1, "move", TAKE), record("move", 1, TAKE));
  rule("carries the draw that follows it", SOLO, sends(1, "move", left), drawn);
  const undone = [...SOLO, drawn, record("undo", 1, { to: 0, state: SOLO.at(-1).payload.state, turn: 1 })];
  rule("draws the same after an undo", undone, sends(1, "move", left), drawn);
  rule("passes the turn", [...NIM, took(1, 0, 1)], sends(2, "move", TAKE), record("move", 2, TAKE));
  rule(
    "must be legal",
    [...NIM, took(1, 1, 1)],
    sends(2, "move", TAKE),
    refused("illegal-move", "only 1 stone"),
  );
  rule("waits for its turn", NIM, sends(2, "move", TAKE), refused("not-your-turn", "seat 1's turn"));
  rule("waits for the deal", JOINING, sends(1, "move", TAKE), UNOPENED);
  rule("can't follow the finish", FINISHED, sends(1, "move", TAKE), ENDED);
  rule("isn't the host's", NIM, sends(HOST, "move", TAKE), NOT_THE_HOST);
});

describe("a move in an `x-` match", () => {
  const [again, last] = [
    { move: {}, next: 1 },
    { move: {}, finish: { winner: 2 } },
  ];
  const declared = finish({ winner: 2, reason: "rules" }, { declaredBy: 1 });
  const NO_SEAT_3 = refused("illegal-move", "no seat 3");

  rule("may name who is next", GO, sends(1, "move", again), record("move", 1, again));
  rule("may declare the ending", GO, sends(1, "move", last), record("move", 1, last));
  rule("may be the ending alone", GO, sends(1, "move", { finish: { winner: 2 } }), declared);
  rule("passes only to a seat", GO, sends(1, "move", { move: {}, next: 3 }), NO_SEAT_3);
  rule("lets only a seat win", GO, sends(1, "move", { finish: { winner: 3 } }), NO_SEAT_3);
});

describe("a move in format 2", () => {
  const step = { move: { roll: false } };
  const stepped = (player, turn, state) =>
    record("move", player, { ...step, draw: { steps: 1 }, turn, state });
  const twoLeft = record("leave", 2, { reason: "resign", turn: [1], state: walkers([0, 0, 0], 2) });
  const tap = { move: { by: 2 } };
  const tapped = (turn) => record("move", 2, { ...tap, turn, state: { taps: [0, 1] } });

  rule("shows its draw and where it led", WALK, sends(1, "move", step), stepped(1, [2], walkers([1, 0, 0])));
  rule(
    "skips a seat that left",
    [...WALK, twoLeft],
    sends(1, "move", step),
    stepped(1, [3], walkers([1, 0, 0], 2)),
  );
  rule("may come from any active seat", taps(), sends(2, "move", tap), tapped([1, 2]));
  rule(
    "gives no turn if it ends the game",
    taps({ options: { taps: 1 } }),
    sends(2, "move", tap),
    tapped([]),
  );
  rule("is judged as its own seat's", taps(), sends(1, "move", tap), refused("illegal-move", "for yourself"));
  rule("waits for its turn", WALK, sends(2, "move", step), refused("not-your-turn", "seat 1's turn"));
});

describe("a move in a private game", () => {
  const nonce = "a0a1a2a3a4a5a6a7a8a9aaab";
  const bids = (player, bid) => sends(player, "move", { move: { bid }, nonce });
  const sealed = (seat, ply, bid) => sealMove({ seed: SEED, match: ID, seat, ply }, { bid }, nonce);
  const first = record("move", 1, {
    sealed: sealed(1, 1, 7147),
    turn: [2],
    state: { ...BACKS, held: [2, 3] },
  });
  const scored = { ...BACKS, held: [2, 2], scores: [1, 0] };
  const second = record("move", 2, { sealed: sealed(2, 2, 7111), turn: [1, 2], state: scored });
  const knock = { move: { knock: true } };
  const knocked = record("move", 2, { ...knock, turn: [1, 2], state: { ...BACKS, knocked: [2] } });

  rule("is sealed, and shows a watcher's view and no draw", BIDS, bids(1, 7147), first);
  rule("follows from the sealed moves before it", [...BIDS, first], bids(2, 7111), second);
  rule("is open unless the game conceals it", BIDS, sends(2, "move", knock), knocked);
  rule("is judged by the hidden hand", BIDS, bids(1, 7111), refused("illegal-move", "You can't"));
  rule("is made once a round", [...BIDS, first], bids(1, 7126), refused("not-your-turn", "seat 2's turn"));
});

describe("resigning", () => {
  const resigns = (player, only?) => sends(player, "resign", { only });
  const lost = (by, winner, more?) => finish({ winner, reason: "resign", by, ...more });
  const cancelled = { winner: null, reason: "cancelled" };
  const threeTaps = [
    ...seated("acme.taps", THREE),
    record("deal", 0, { first: 1, turn: [1, 2, 3], state: { taps: [0, 0, 0] } }),
  ];
  const lastOut = record("leave", 3, { reason: "resign", turn: [], state: walkers([0, 0, 0], 1, 3) });

  rule("gives the other seat the win, in or out of turn", NIM, resigns(2), lost(2, 1));
  rule("keeps a solo score", SOLO, resigns(1), lost(1, null, { scores: [12] }));
  rule("ends format 2 as well if nobody can play on", taps(), resigns(1), lost(1, 2));
  const lastOfThree = finish({ winner: null, reason: "resign", by: 1, places: [3, 1, 1] });
  rule("then is last of three, who have no winner", threeTaps, resigns(1), lastOfThree);
  rule("is leaving where the others play on", WALK, resigns(1), ONE_LEFT);
  rule("is leaving when that ends the game", [...WALK, ONE_LEFT], resigns(3), lastOut);
  rule("can't be done twice", [...WALK, ONE_LEFT], resigns(1), HAS_LEFT);
  rule("cancels before play", JOINING, resigns(1), finish({ ...cancelled, by: 1 }));
  rule("reveals no setup before play", BONUSES_IN.slice(0, -1), resigns(1), finish({ ...cancelled, by: 1 }));
  rule("is the host's way to cancel", JOINING, resigns(HOST), finish(cancelled));
  rule("isn't the host's in play", NIM, resigns(HOST), NOT_THE_HOST);
  rule("may ask only to cancel", NIM, resigns(1, "cancel"), refused("wrong-phase", "already opened"));
  rule("may ask not to cancel", JOINING, resigns(1, "resign"), UNOPENED);
  rule("can't follow the finish", FINISHED, resigns(2), ENDED);
});

describe("an undo", () => {
  const undoes = sends(1, "undo", { rewind: OPENING, undoneMove: 5 });
  const moved = (request?) => [...nim(request), took(1, 0, 1)];
  const recorded = (status) => record(status, 1, OPENING, { undoneMove: 5 });
  const full = [
    ...moved(),
    ...times(LIMITS.undoRequestsPerMatch, recorded("undo-request"), answer(2, false)),
  ];

  rule("is asked of another person", moved(), undoes, recorded("undo-request"));
  rule("is immediate on one device", moved({ seats: ["me", "me"] }), undoes, recorded("undo"));
  rule("is immediate against the computer", [...moved(COMPUTER), took(2, 1, 1)], undoes, recorded("undo"));
  rule("doesn't exist in format 2", [...taps(), TAPPED], undoes, refused("not-allowed", "no undo"));
  rule("can't follow the finish", FINISHED, undoes, ENDED);
  rule("has a limit", full, undoes, refused("limit-reached", "400 undo requests"));
});

describe("an answer to an undo request", () => {
  const answers = (player, accept) => sends(player, "undo-answer", { accept });
  const NO_REQUEST = refused("wrong-phase", "no undo request");

  rule("may accept", UNDO_ASKED, answers(2, true), answer(2, true));
  rule("may decline", UNDO_ASKED, answers(2, false), answer(2, false));
  rule("may withdraw one's own", UNDO_ASKED, answers(1, false), answer(1, false));
  rule("can't accept one's own", UNDO_ASKED, answers(1, true), refused("not-allowed", "another seat's"));
  rule("needs a request", NIM, answers(2, true), NO_REQUEST);
  rule("is too late after a move", [...UNDO_ASKED, took(2, 1, 1)], answers(2, true), NO_REQUEST);
});

describe("a hint", () => {
  const asks = (player) => sends(player, "hint", { advice: { ...TAKE, plan: "next" } });
  const alone = { seats: ["me", "me"] };
  const step = { move: { roll: true } };

  rule(
    "shows its move and hides its plan",
    nim(COMPUTER),
    asks(1),
    record("hint", 1, TAKE, { plan: "next" }),
  );
  const walking = walk({ seats: ["me", "me", "me"] });
  rule("is given in format 2", walking, sends(1, "hint", { advice: step }), record("hint", 1, step, {}));
  rule("isn't given against a person", NIM, asks(1), refused("not-allowed", "another person"));
  rule("waits for the turn", nim(alone), asks(2), refused("not-your-turn", "seat 1's turn"));
  rule("isn't given in a private game", BIDS, asks(1), refused("not-allowed", "has no hints"));
  rule("needs a computer", GO, asks(1), refused("not-allowed", "no computer player"));
});

describe("a message", () => {
  const says = (player) => sends(player, "message", { text: "Hi" });
  const said = record("message", 1, { text: "Hi" });
  const full = [...NIM, ...times(LIMITS.messagesPerMatch, said)];

  rule("may come before play", JOINING, says(1), said);
  rule("may follow the finish", FINISHED, says(1), said);
  rule("may come from a seat that left", [...WALK, ONE_LEFT], says(1), said);
  rule("isn't the host's", NIM, says(HOST), NOT_THE_HOST);
  rule("has a limit", full, says(1), refused("limit-reached", "2000 messages"));
});

describe("a new label", () => {
  const renames = sends(1, "label", { label: { name: "Ann", kind: "bot" } });
  const renamed = record("reseat", 1, { by: "seat", name: "Ann", kind: "bot" });
  const full = [...NIM, ...times(LIMITS.resetsPerMatch, renamed)];

  rule("is a reseat", NIM, renames, renamed);
  rule("is the same in format 2", WALK, renames, renamed);
  rule("can't follow the finish", FINISHED, renames, ENDED);
  rule("has a limit", full, renames, refused("limit-reached", "200 seat resets"));
});

describe("a tie", () => {
  const ties = (player, accept = true) => sends(player, "tie", { accept });
  const offered = [...NIM, tie(1)];
  const NO_OFFER = refused("wrong-phase", "no offer");
  const NEEDS_PEOPLE = refused("not-allowed", "two or more seats");
  const full = [...NIM, ...times(LIMITS.tieRecordsPerMatch / 2, tie(1), tie(2, false))];

  rule("may be offered out of turn", NIM, ties(2), tie(2));
  rule("may be accepted", offered, ties(2), tie(2));
  rule("may be declined", offered, ties(2, false), tie(2, false));
  rule("may be withdrawn", offered, ties(1, false), tie(1, false));
  rule("is agreed to once", offered, ties(1), refused("wrong-phase", "already agreed"));
  rule("can't be declined unoffered", NIM, ties(2, false), NO_OFFER);
  rule("lapses with a move", [...offered, took(1, 0, 1)], ties(2, false), NO_OFFER);
  rule("lapses when a seat leaves", [...WALK, tie(2), ONE_LEFT], ties(3, false), NO_OFFER);
  rule("isn't for a seat that left", [...WALK, ONE_LEFT], ties(1), HAS_LEFT);
  rule("isn't for one seat", SOLO, ties(1), NEEDS_PEOPLE);
  rule("isn't for a computer", nim(COMPUTER), ties(1), NEEDS_PEOPLE);
  rule("isn't the host's", NIM, ties(HOST), refused("not-allowed", "not the host"));
  rule("waits for the deal", JOINING, ties(1), UNOPENED);
  rule("has a limit", full, ties(1), refused("limit-reached", "1000 offers"));
});

describe("more time", () => {
  const gives = (player) => sends(player, "extend", { seconds: 30 });
  const given = (player, by) => record("extend", player, { seconds: 30, by });
  const OWN_CLOCK = refused("not-allowed", "on the clock");
  const full = [...nim(CLOCK), ...times(LIMITS.extensionsPerMatch, given(2, "seat"))];

  rule("comes from a waiting seat", nim(CLOCK), gives(2), given(2, "seat"));
  rule("comes from the host", nim(CLOCK), gives(HOST), given(HOST, "host"));
  rule("may be for joining", [start("nim", CLOCK), join(1)], gives(1), given(1, "seat"));
  rule("isn't for oneself", nim(CLOCK), gives(1), OWN_CLOCK);
  rule("doesn't come from any active seat", taps(CLOCK), gives(2), OWN_CLOCK);
  rule("doesn't come from a seat that left", [...walk(CLOCK), ONE_LEFT], gives(1), HAS_LEFT);
  rule("needs a clock", NIM, gives(2), refused("wrong-phase", "No clock"));
  rule("can't follow the finish", FINISHED, gives(2), ENDED);
  rule("has a limit", full, gives(2), refused("limit-reached", "1000 extensions"));
});
