import type { Rules } from "../games/rules.ts";
import { type Calendar, EVERY_DAY } from "./calendar.ts";
import { deadlineAfter, later, withClockStopped } from "./clock.ts";
import { publicFormatOf } from "./formats/table.ts";
import type { Match, MatchView } from "./match.ts";
import type { MatchRecord, RecordOf } from "./records.ts";
import { allSeats, otherPeople, samePerson, seatsStillIn, tieOfferAfterMove } from "./seats.ts";
import { withTimesIn } from "./times.ts";

/** A new position drops whatever was asked or offered in the old one. */
const NOTHING_ASKED = { undoRequest: null, tieOffer: null };

/**
 * The match after a record. Start from null, or from a match as the API serves it. Format 2 needs no rules, and
 * leads to what a watcher sees. A served match keeps its `sides`.
 *
 * @example
 * const match = records.reduce((match, record) => evolve(match, record, nimRules), null);
 */
export function evolve(
  before: Match | MatchView | null,
  record: MatchRecord,
  rules?: Rules,
): Match & Pick<MatchView, "sides"> {
  const after = evolveBy(EVERY_DAY, before, record, rules);
  return after.clock?.daysOff ? withTimesIn(record, after) : after;
}

/** As `evolve`, but it works the clocks out by a calendar, whatever the record says of them. */
export function evolveBy(
  calendar: Calendar,
  before: Match | MatchView | null,
  record: MatchRecord,
  rules?: Rules,
): Match {
  const expected = (before?.last ?? 0) + 1;
  if (record.number !== expected) throw new Error(`record ${expected} was due, not ${record.number}`);
  if (before === null) return started(record, calendar);
  const acts = record.status === "move" || record.status === "prepare";
  const match = acts
    ? withClockStopped(withoutView(before), record.player, record.date, calendar)
    : withoutView(before);
  return {
    ...match,
    ...changesOf(match, record, calendar, rules),
    ...publicFormatOf(match).fold(match, record, calendar, rules),
    last: record.number,
    updated: record.date,
    counts: { ...match.counts, [record.status]: (match.counts[record.status] ?? 0) + 1 },
  };
}

function withoutView(match: Match | MatchView): Match {
  if (!("moves" in match)) return match;
  const { moves: _moves, descriptions: _descriptions, text: _text, you: _you, ...folded } = match;
  return folded;
}

function started(record: MatchRecord, calendar: Calendar): Match {
  if (record.status !== "start") throw new Error("a log opens with `start`");
  const { format, version, options, clock, creator, seats, labels, seed, rematchOf } = record.payload;
  const { edition, challenge } = record.payload;
  return {
    id: record.name,
    type: record.type,
    format,
    version,
    ...(edition && { edition }),
    options,
    clock,
    ...(seed && { seed }),
    creator,
    created: record.date,
    updated: record.date,
    last: 1,
    lastChange: 0,
    phase: "joining",
    seats,
    labels,
    players: [],
    vacant: allSeats({ seats }),
    ...(challenge && { challenged: challenge.seats }),
    prepared: [],
    turn: [],
    ...publicFormatOf({ format }).started(record.payload),
    ply: 0,
    state: null,
    deadline: later(record.date, clock?.secondsToJoin ?? challenge?.seconds, calendar),
    reserves: clock?.secondsInReserve ? seats.map(() => clock.secondsInReserve ?? 0) : null,
    ...(clock?.secondsToStart && { unstarted: allSeats({ seats }) }),
    tieOffer: null,
    undoRequest: null,
    rematch: null,
    rematchOf: rematchOf ?? null,
    ...(record.payload.league && { league: record.payload.league }),
    ending: null,
    result: null,
    counts: { start: 1 },
  };
}

/** What a record changes in every format. */
function changesOf(match: Match, record: MatchRecord, calendar: Calendar, rules?: Rules): Partial<Match> {
  const { player, number } = record;
  switch (record.status) {
    case "join":
      return joined(match, record, calendar, rules);
    case "vacate":
      return {
        players: match.players.filter((seat) => seat.player !== player),
        vacant: withSeat(match.vacant, player),
        prepared: withoutSeat(match.prepared, player),
      };
    case "prepare":
      return { prepared: withSeat(match.prepared, player), turn: withoutSeat(match.turn, player) };
    case "deal":
      return { phase: "playing", first: record.payload.first, ...NOTHING_ASKED };
    case "move":
      return {
        ply: match.ply + 1,
        lastChange: number,
        undoRequest: null,
        tieOffer: tieOfferAfterMove(match, player),
      };
    case "leave":
      return { lastChange: number, ...NOTHING_ASKED };
    case "undo":
      return { ply: record.payload.to, lastChange: number, ...NOTHING_ASKED };
    case "finish": {
      const { result } = record.payload;
      return { phase: "finished", result, turn: [], deadline: null, ending: null, ...NOTHING_ASKED };
    }
    case "undo-request":
      return { undoRequest: { ...record.payload, player, number, awaiting: otherPeople(match, player) } };
    case "undo-answer": {
      if (!match.undoRequest || !record.payload.accept) return { undoRequest: null };
      return { undoRequest: agreedBy(match, player, match.undoRequest) };
    }
    case "tie":
      if (!record.payload.accept) return { tieOffer: null };
      return {
        tieOffer: agreedBy(match, player, match.tieOffer ?? { player, awaiting: seatsStillIn(match) }),
      };
    case "extend":
      return { deadline: later(match.deadline, record.payload.seconds, calendar) };
    case "reseat":
      return reseated(match, record);
    case "rematch":
      return { rematch: record.payload.match };
    default:
      return {};
  }
}

function agreedBy<Asked extends { awaiting: number[] }>(match: Match, player: number, asked: Asked): Asked {
  return { ...asked, awaiting: asked.awaiting.filter((seat) => !samePerson(match, seat, player)) };
}

function joined(
  match: Match,
  { player, payload, date }: RecordOf<"join">,
  calendar: Calendar,
  rules?: Rules,
): Partial<Match> {
  const { name, kind, handedOver } = payload;
  const players = [...match.players, { player, name, kind, ...(handedOver && { handedOver }) }];
  const seated = {
    ...unchallenged(match, player),
    players: players.sort((a, b) => a.player - b.player),
    vacant: withoutSeat(match.vacant, player),
  };
  if (players.length < match.seats.length) return seated;
  const turn =
    (match.prepares ?? rules?.reveal?.(match.options))
      ? allSeats(match).filter((seat) => !match.prepared.includes(seat))
      : [];
  return { ...seated, phase: "preparing", turn, deadline: deadlineAfter(match, turn, date, calendar) };
}

function reseated(match: Match, { player, payload }: RecordOf<"reseat">): Partial<Match> {
  if (payload.level) {
    const seats = match.seats.with(player - 1, `computer:${payload.level}`);
    return { ...unchallenged(match, player), seats, labels: match.labels.with(player - 1, {}) };
  }
  if (payload.by === "host")
    return { ...unchallenged(match, player), vacant: withSeat(match.vacant, player) };
  // A result names those who played for it.
  const handedOver = !match.result && payload.handedOver;
  const players = match.players.map((seat) =>
    seat.player === player
      ? {
          ...seat,
          name: payload.name ?? seat.name,
          kind: payload.kind ?? seat.kind,
          ...(handedOver && { handedOver }),
        }
      : seat,
  );
  return { players, vacant: withoutSeat(match.vacant, player) };
}

/** With no challenge left to lapse, the match waits for its other seats for good. */
function unchallenged({ challenged }: Match, player: number): Partial<Match> {
  if (!challenged?.includes(player)) return {};
  const rest = withoutSeat(challenged, player);
  return { challenged: rest, ...(rest.length === 0 && { deadline: null }) };
}

function withSeat(seats: number[], seat: number): number[] {
  return [...withoutSeat(seats, seat), seat].sort((a, b) => a - b);
}

function withoutSeat(seats: number[], seat: number): number[] {
  return seats.filter((other) => other !== seat);
}
