import { FORMAT_2_GAMES } from "../../games/testing/format-2.ts";
import { seedCommitment, setupCommitment } from "../../match/index.ts";
import { makeCatalog } from "../catalog.ts";
import { termsOf } from "../decide/terms.ts";
import { formatFor, formatOf } from "../formats/table.ts";
import { matchKind } from "../storage/kind.ts";
import { ID, rulesOf } from "./rule.ts";

// Records, and the logs that rules start from.

/** That of the test vectors in docs/record-format.md. */
export const SEED = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";
export const SALT = "00112233445566778899aabbccddeeff";
export const HOST = 0;

const catalog = makeCatalog(FORMAT_2_GAMES);

export const rule = rulesOf(matchKind(catalog, null));

export const record = (status, player, payload = {}, secret?) => ({ status, player, payload, secret });
export const at = (seconds, entry) => ({ ...entry, at: seconds * 1000 });

export const join = (player) => record("join", player, { name: `Player ${player}`, kind: "human" });
export const finish = (result, more?) =>
  record("finish", result.winner ?? 0, { result, seed: SEED, ...more });
export const tie = (player, accept = true) => record("tie", player, { accept });
export const answer = (player, accept) => record("undo-answer", player, { accept });
export const prepare = (player, setup) =>
  record("prepare", player, { commitment: setupCommitment(ID, player, setup, SALT) }, { setup, salt: SALT });

/** `request` is as for a new match. It may also give `rematchOf`. */
export function start(type, { rematchOf, ...request } = {}) {
  const game = catalog.find(type);
  const { openSeed: _, ...terms } = termsOf(game, { type, ...request });
  const format = formatFor(game.rules);
  const own = formatOf({ format }).start(game.rules, terms.options);
  const fixed = { format, version: 1, players: terms.seats.length, commitment: seedCommitment(SEED) };
  return { type, ...record("start", 0, { ...fixed, ...terms, ...own, rematchOf }, { seed: SEED }) };
}

/** A match with every seat taken. */
export function seated(type, request?) {
  const first = start(type, request);
  return [first, ...first.payload.seats.map((_, index) => join(index + 1))];
}

export const CLOCK = { clock: { secondsPerMove: 60, secondsToJoin: 600 } };
export const THREE = { seats: ["me", "invite", "invite"] };
export const COMPUTER = { seats: ["me", "computer:easy"] };

// Format 1

/** Heaps of 1 and 2, and seat 1 to move. */
export const nim = (request?) => [
  ...seated("nim", { options: { heaps: [1, 2] }, ...request }),
  record("deal", 0, { first: 1, state: { heaps: [1, 2] } }),
];
export const took = (player, heap, take) => record("move", player, { move: { heap, take } });
export const OPENING = { to: 0, state: { heaps: [1, 2] }, turn: 1 };

export const NIM = nim();
export const JOINING = [start("nim"), join(1)];
export const FINISHED = [...NIM, finish({ winner: 2, reason: "resign", by: 1 })];
/** Seat 1 has moved, and asks to take that back. */
export const UNDO_ASKED = [...NIM, took(1, 0, 1), record("undo-request", 1, OPENING)];

/** Only Forward on 3×6, before either setup. */
export const preparing = (request?) =>
  seated("only-forward", { options: { width: 3, height: 6 }, ...request });

/** A game that only its players know, with seat 1 to move. */
export const GO = [...seated("x-go"), record("deal", 0, { first: 1, state: null })];

const TILES = { size: 4, cells: [0, 2, 4, ...Array(13).fill(0)], score: 12 };
export const SOLO = [...seated("2048", { options: TILES }), record("deal", 0, { first: 1, state: TILES })];

// Format 2

/** Three walkers, of whom the seats in `gone` have left. */
export const walkers = (steps, ...gone) => ({ steps, gone: [1, 2, 3].map((seat) => gone.includes(seat)) });

/** Public, in turn, and the others play on without a seat that leaves. */
export const walk = (request?) => [
  ...seated("acme.walk", { ...THREE, ...request }),
  record("deal", 0, { first: 1, turn: [1], state: walkers([0, 0, 0]) }),
];
export const WALK = walk();
export const ONE_LEFT = record("leave", 1, { reason: "resign", turn: [2], state: walkers([0, 0, 0], 1) });

/** Public, and both seats move at once. */
export const taps = (request?) => [
  ...seated("acme.taps", request),
  record("deal", 0, { first: 1, turn: [1, 2], state: { taps: [0, 0] } }),
];
export const TAPPED = record("move", 1, { move: { by: 1 }, turn: [1, 2], state: { taps: [1, 0] } });

/** What a watcher sees of Bids as it opens. */
export const BACKS = { hand: null, held: [3, 3], knocked: [], scores: [0, 0] };
export const BIDS_DEAL = record("deal", 0, { first: 1, turn: [1, 2], state: BACKS });
/** Private. The seed deals 7147 to seat 1, and 7111 to seat 2. */
export const BIDS = [...seated("acme.bids", { seats: ["me", "invite"] }), BIDS_DEAL];
/** Bids with hidden setups, before either is in. */
export const BONUSES = seated("acme.bids", { seats: ["me", "invite"], options: { bonus: true } });
export const BONUSES_IN = [...BONUSES, prepare(1, { bonus: 4 }), prepare(2, { bonus: 5 })];
