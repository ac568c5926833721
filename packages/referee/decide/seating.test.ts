import { describe } from "vitest";
import { LIMITS } from "../../match/index.ts";
import {
  BIDS,
  BONUSES_IN,
  COMPUTER,
  FINISHED,
  finish,
  HOST,
  JOINING,
  join,
  NIM,
  nim,
  record,
  rule,
  start,
  WALK,
} from "../testing/logs.ts";
import { ID, refused, times } from "../testing/rule.ts";
import { decideJoin, decideReset, firstOpenSeat } from "./seating.ts";

const reseat = (player, by, label?) => record("reseat", player, { by, ...label });

const CANCELLED = finish({ winner: null, reason: "cancelled" });
const ENDED = refused("wrong-phase", "has finished");

describe("joining", () => {
  const joins =
    (player, label = {}) =>
    ({ match }) =>
      decideJoin(match, player, label);
  const labelled = [start("nim", { seats: ["me", { seat: "invite", name: "Bo", kind: "bot" }] }), join(1)];
  const cy = { name: "Cy", kind: "human" };

  rule("has a default label", JOINING, joins(2), record("join", 2, { name: "Player 2", kind: "human" }));
  rule("prefers the creator's label", labelled, joins(2), record("join", 2, { name: "Bo", kind: "bot" }));
  rule("prefers the joiner's to that", labelled, joins(2, cy), record("join", 2, cy));
  rule("is the same in format 2", WALK.slice(0, 2), joins(3, cy), record("join", 3, cy));
  rule(
    "a reset seat is a reseat, even in play",
    [...NIM, reseat(2, "host")],
    joins(2, cy),
    reseat(2, "invitation", cy),
  );
  rule("needs a vacant seat", JOINING, joins(1), refused("seat-taken", "Seat 1"));
  rule("can't follow a cancellation", [...JOINING, CANCELLED], joins(2), ENDED);
});

describe("the seat for a joiner with no invitation", () => {
  const asks = ({ match }) => firstOpenSeat(match);
  const mixed = (more?) => [start("acme.walk", { seats: ["invite", "open", "open"], ...more })];
  const NONE_LEFT = refused("seat-taken", "No seat is open");
  const BY_INVITATION = refused("invite-invalid", "no open seat");

  rule("is the first open one", mixed(), asks, 2);
  rule("is the next once that is taken", [...mixed(), join(2)], asks, 3);
  rule("isn't an invited one", [...mixed(), join(2), join(3)], asks, NONE_LEFT);
  rule("isn't one that the host has reset", [...NIM, reseat(2, "host")], asks, NONE_LEFT);
  rule("doesn't exist in a match by invitation", JOINING, asks, BY_INVITATION);
  rule("doesn't exist in a rematch", mixed({ rematchOf: ID }), asks, BY_INVITATION);
  rule("goes with a cancellation", [...mixed(), CANCELLED], asks, ENDED);
});

describe("a reset", () => {
  const resets = (by, player) => (state) => decideReset(state, player, by);
  const full = [...NIM, ...times(LIMITS.resetsPerMatch, reseat(1, "seat"))];

  rule("by the holder", NIM, resets(1, 1), reseat(1, "seat"));
  rule("by the host", NIM, resets(HOST, 2), reseat(2, "host"));
  rule("of the host's own token", NIM, resets(HOST, HOST), reseat(HOST, "seat"));
  rule("of an unused invitation", JOINING, resets(HOST, 2), reseat(2, "host"));
  rule("may follow the finish", FINISHED, resets(HOST, 2), reseat(2, "host"));
  rule("can't then be of a seat never taken", [...JOINING, CANCELLED], resets(HOST, 2), ENDED);
  rule("isn't another seat's to make", NIM, resets(1, 2), refused("not-allowed", "Only its holder"));
  rule("isn't for a computer", nim(COMPUTER), resets(HOST, 2), refused("not-allowed", "computer's seat"));
  rule("needs a seat", NIM, resets(HOST, 3), refused("not-found", "no seat 3"));
  rule("has a limit", full, resets(1, 1), refused("limit-reached", "200 seat resets"));

  describe("in a private game", () => {
    const HIDDEN = refused("not-allowed", "hidden hand");
    const onePrepared = BONUSES_IN.slice(0, -1);

    rule("is the holder's to make", BIDS, resets(1, 1), reseat(1, "seat"));
    rule("isn't the host's in play", BIDS, resets(HOST, 1), HIDDEN);
    rule("isn't the host's once the seat has prepared", onePrepared, resets(HOST, 1), HIDDEN);
    rule("is the host's until then", onePrepared, resets(HOST, 2), reseat(2, "host"));
    rule("is the host's after the finish", [...onePrepared, CANCELLED], resets(HOST, 1), reseat(1, "host"));
  });
});
