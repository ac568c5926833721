import { webhookBody } from "../../follower/index.ts";
import { nimRules } from "../../games/nim/rules.ts";
import { onlyForwardRules } from "../../games/only-forward/rules.ts";
import type { Match, MatchRecord, MatchView, Payload, RecordOf, Status } from "../../match/index.ts";
import {
  EDITION,
  evolve,
  legalMoves,
  listedMatchSchema,
  makeLink,
  makeProfileLink,
} from "../../match/index.ts";
import { LEAGUE_EXAMPLES } from "./league-examples.ts";

// One short match of Nim runs through the examples.

const ID = "6f1c0a52-8d3e-4b7a-9c41-2e5d7f90ab13";
const NEXT_ID = "c94be7d0-31a6-4f58-8b2c-70d1e6a3f945";
const TOKEN = "seat_5d41c0b87e2a96f3d0a1b4c7e8f92a63";
const INVITE = "invite2_9b7e31f04ac2d865e1f7a03b6c5d48e2";
const HOST = "host_e07a4c19b3f6d2850c9e71a4f3b8d6c5";
const DIGEST = "3a7bd3e2360a3d29eea436fcfb7e44c735d117c42d1c1835420b6b9942dd4f1b";
const MATCH = { server: "https://games.example.org", id: ID };
const MOVE = { heap: 1, take: 1 };
const SETUP = { rows: [0, 3, 1, 2, 2, 0, 3, 1] };
const REWIND = { to: 0, state: { heaps: [1, 2] }, turn: 1 };

function record<S extends Status>(
  number: number,
  player: number,
  status: S,
  payload: Payload<S>,
): RecordOf<S> {
  const date = new Date(Date.UTC(2026, 0, 1, 12, 0, number)).toISOString();
  return { type: "nim", name: ID, number, status, payload, player, date };
}

export const RECORDS: { [S in Status]: RecordOf<S> } = {
  start: record(1, 0, "start", {
    format: 1,
    version: 1,
    edition: EDITION,
    players: 2,
    creator: "Ann",
    options: { heaps: [1, 2], first: 1, misere: false },
    seats: ["me", "invite"],
    labels: [{ name: "Ann" }, {}],
    clock: null,
    commitment: DIGEST,
  }),
  join: record(3, 2, "join", { name: "Bob", kind: "human" }),
  vacate: record(4, 2, "vacate", {}),
  prepare: record(4, 1, "prepare", { commitment: DIGEST }),
  deal: record(4, 0, "deal", { first: 1, state: REWIND.state }),
  move: record(5, 1, "move", { move: MOVE }),
  leave: record(6, 1, "leave", { reason: "resign", turn: [2], state: REWIND.state }),
  hint: record(5, 1, "hint", { move: MOVE }),
  message: record(6, 1, "message", { text: "Good luck!" }),
  "undo-request": record(6, 1, "undo-request", REWIND),
  "undo-answer": record(7, 2, "undo-answer", { accept: true }),
  undo: record(8, 1, "undo", REWIND),
  extend: record(5, 2, "extend", { seconds: 86_400, by: "seat" }),
  tie: record(5, 1, "tie", { accept: true }),
  reseat: record(6, 2, "reseat", { by: "host" }),
  finish: record(6, 2, "finish", { result: { winner: 2, reason: "resign", by: 1 }, seed: DIGEST }),
  adopt: record(5, 1, "adopt", {}),
  rematch: record(7, 1, "rematch", { match: NEXT_ID }),
};

const ANN_JOINS = record(2, 1, "join", { name: "Ann", kind: "human" });
const OPENING = [ANN_JOINS, RECORDS.join, RECORDS.deal];
const ASKING = [RECORDS.move, RECORDS["undo-request"]];

function matchAfter(player: number, ...records: MatchRecord[]): MatchView {
  const start = evolve(null, RECORDS.start, nimRules);
  const match = records.reduce((match: Match, next) => evolve(match, next, nimRules), start);
  return { ...match, moves: legalMoves(match, nimRules, false), you: { player } };
}

/** A command's answer to a seat: the last of these records, and the match with them all. */
function answerTo(player: number, ...records: MatchRecord[]): object {
  return { event: records.at(-1), match: matchAfter(player, ...OPENING, ...records) };
}

/** Nim has no setup, so this one answer is from Only Forward. */
function preparedAnswer(): object {
  const type = "only-forward";
  const options = { width: 8, height: 8, first: 1 };
  const start = evolve(
    null,
    { ...RECORDS.start, type, payload: { ...RECORDS.start.payload, options } },
    onlyForwardRules,
  );
  const event = { ...RECORDS.prepare, type };
  const match = [ANN_JOINS, RECORDS.join, event].reduce(
    (match: Match, next) => evolve(match, next, onlyForwardRules),
    start,
  );
  return { event, match: { ...match, moves: [], you: { player: 1, setup: SETUP } } };
}

const SEAT = { player: 1, token: TOKEN, link: makeLink({ ...MATCH, token: TOKEN }) };
const INVITATION = { player: 2, invite: INVITE, link: makeLink({ ...MATCH, invite: INVITE }) };
const SUBSCRIPTION = {
  id: "4be1a7c09d3f6285",
  format: "webhook",
  url: "https://example.org/turnlog",
  lastFailure: null,
};

const PROFILE = { id: "2b9d4e71-5c08-4a36-b1f2-8e6a0c3d7f54", name: "Ann", kind: "human" };
const KEY = `key_${PROFILE.id.replaceAll("-", "")}7c1e5a90d3b84f26a0e9c7b15d2f8a43`;
const KEYED = { key: KEY, link: makeProfileLink({ server: MATCH.server, key: KEY }) };

function listed(match: MatchView): object {
  return listedMatchSchema.parse({
    ...match,
    player: 1,
    invited: false,
    awaited: true,
    league: null,
    rematchOf: undefined,
  });
}

export const WEBHOOK = webhookBody(
  { type: "turn", record: RECORDS.move, player: 2 },
  matchAfter(2, ...OPENING, RECORDS.move),
  makeLink(MATCH),
);

export const LEAGUE_WEBHOOK = {
  type: "league.displaced",
  timestamp: WEBHOOK.timestamp,
  data: { id: NEXT_ID, link: `${MATCH.server}/l/${NEXT_ID}`, entrant: 3 },
};

const TO_COMPUTER = record(3, 2, "reseat", { by: "host", level: "easy" });

const PLAN = {
  lines: [
    [
      { heap: 0, take: 1 },
      { heap: 1, take: 2 },
    ],
  ],
};

/** By operation. */
export const EXAMPLES: Record<string, { request?: object; answer?: object }> = {
  createMatch: {
    request: { type: "nim", name: "Ann", options: { heaps: [1, 2] }, seats: ["me", "invite"] },
    answer: {
      seats: [SEAT, INVITATION],
      host: HOST,
      match: matchAfter(1, ANN_JOINS),
    },
  },
  getMatch: { answer: matchAfter(1, ...OPENING) },
  getPosition: { answer: { ply: 0, state: REWIND.state, turn: [1] } },
  getHistory: { answer: { moves: [{ ply: 1, number: 5, player: 1, move: MOVE }] } },
  getEvents: { answer: { events: [RECORDS.deal, RECORDS.move], next: 5, more: false, retryAfterMs: 2000 } },
  join: {
    request: { name: "Bob", invite: INVITE },
    answer: { ...SEAT, player: 2, match: matchAfter(2, ...OPENING) },
  },
  prepare: { request: { setup: SETUP }, answer: preparedAnswer() },
  move: { request: { move: MOVE, after: 4 }, answer: { ...answerTo(1, RECORDS.move), events: [] } },
  resign: { request: { after: 5 }, answer: answerTo(1, RECORDS.move, RECORDS.finish) },
  undo: { request: { after: 5 }, answer: answerTo(1, ...ASKING) },
  answerUndo: {
    request: { accept: true, after: 6 },
    answer: {
      ...answerTo(2, ...ASKING, RECORDS["undo-answer"], RECORDS.undo),
      event: RECORDS["undo-answer"],
    },
  },
  hint: { request: { after: 4 }, answer: answerTo(1, RECORDS.hint) },
  sendMessage: { request: RECORDS.message.payload, answer: answerTo(1, RECORDS.move, RECORDS.message) },
  rematch: {
    request: {},
    answer: {
      ...SEAT,
      link: makeLink({ ...MATCH, id: NEXT_ID, token: TOKEN }),
      match: { ...matchAfter(1, ANN_JOINS), id: NEXT_ID, rematchOf: ID },
    },
  },
  moveBatch: {
    request: { moves: [MOVE], after: 4 },
    answer: { events: [RECORDS.move], match: matchAfter(1, ...OPENING, RECORDS.move) },
  },
  setPlan: { request: { ...PLAN, after: 4 }, answer: PLAN },
  getPlan: { answer: PLAN },
  seatComputer: {
    request: { level: "easy" },
    answer: { event: TO_COMPUTER, match: matchAfter(0, ANN_JOINS, TO_COMPUTER) },
  },
  tie: { request: { after: 4 }, answer: answerTo(1, RECORDS.tie) },
  extend: { request: { seconds: 86_400 }, answer: answerTo(2, RECORDS.extend) },
  getInvitation: { answer: { player: 2 } },
  label: {
    request: { kind: "bot" },
    answer: answerTo(1, record(5, 1, "reseat", { by: "seat", kind: "bot" })),
  },
  resetSeat: { request: { chain: true }, answer: INVITATION },
  resetHost: { request: { chain: true }, answer: { host: HOST, link: makeLink({ ...MATCH, host: HOST }) } },
  subscribe: {
    request: { url: "https://example.org/turnlog" },
    answer: { id: SUBSCRIPTION.id, secret: "whsec_ZXhhbXBsZS1zZWNyZXQtZm9yLXRoZS1kb2Nz" },
  },
  listSubscriptions: { answer: { subscriptions: [SUBSCRIPTION] } },
  subscribeMe: { request: { email: "ann@example.org" }, answer: { id: SUBSCRIPTION.id } },
  listMySubscriptions: { answer: { subscriptions: [SUBSCRIPTION] } },
  createProfile: { request: { name: "Ann" }, answer: { profile: PROFILE, ...KEYED } },
  getProfile: { answer: PROFILE },
  getMe: { answer: PROFILE },
  renameMe: { request: { name: "Ann" }, answer: PROFILE },
  resetMe: { answer: KEYED },
  mergeMe: { request: { key: KEYED.key }, answer: PROFILE },
  requestSignIn: { request: { email: "ann@example.org" }, answer: {} },
  useSignIn: {
    request: { code: `${PROFILE.id}-1799055000000-5be07c1d9a3f4e62-${"9d41c7e05b2a8f36".repeat(2)}` },
    answer: { profile: PROFILE, ...KEYED },
  },
  listMyMatches: { answer: { matches: [listed(matchAfter(1, ...OPENING))], cursor: null } },
  adoptSeat: {
    request: { match: ID, token: TOKEN },
    answer: listed(matchAfter(1, ...OPENING, RECORDS.adopt)),
  },
  ...LEAGUE_EXAMPLES,
  getLobby: { answer: { matches: [], cursor: null } },
  getScore: { answer: { score: null } },
  getScores: {
    answer: { scores: [{ name: "Ann", kind: "human", score: 20_480, match: ID, date: RECORDS.finish.date }] },
  },
  mcp: {
    request: { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "list_games", arguments: {} } },
  },
  getHealth: { answer: { ok: true } },
};
