import { advance } from "../games/helpers/play.ts";
import type { Position, Rules } from "../games/rules.ts";
import { deadlineAfter, later, withReserveSpent } from "./clock.ts";
import type { Match, MatchView } from "./match.ts";
import type { MatchRecord, Payload, RecordOf } from "./records.ts";
import { Refusal } from "./refusal.ts";
import { allSeats, otherPeople, samePerson, seatsStillIn } from "./seats.ts";
import { FORMAT } from "./vocabulary.ts";

/**
 * The match after a record. Start from null, or from a match as the API serves it. Format 2 needs no rules, and
 * leads to what a watcher sees.
 *
 * @example
 * const match = records.reduce((match, record) => evolve(match, record, nimRules), null);
 */
export function evolve(before: Match | MatchView | null, record: MatchRecord, rules?: Rules): Match {
  const expected = (before?.last ?? 0) + 1;
  if (record.number !== expected) throw new Error(`record ${expected} was due, not ${record.number}`);
  if (before === null) return started(record);
  const acts = record.status === "move" || record.status === "prepare";
  const match = acts
    ? withReserveSpent(withoutView(before), record.player, record.date)
    : withoutView(before);
  return {
    ...match,
    ...changesOf(match, record, rules),
    last: record.number,
    updated: record.date,
    counts: { ...match.counts, [record.status]: (match.counts[record.status] ?? 0) + 1 },
  };
}

/** The position of a match in play. */
export function positionOf({ options, seats, state, turn }: Match): Position {
  return { options, players: seats.length, state, turn: turn[0] ?? 1 };
}

/** The position after a move recorded in format 1. */
export function replayMove(
  position: Position,
  { move = {}, draw, next }: Payload<"move">,
  rules: Rules,
): Position {
  const moved = advance(rules, position, move, draw);
  return next === undefined ? moved : { ...moved, turn: next };
}

export function legalMoves(match: Match, rules: Rules, freeform: boolean): object[] | null {
  if (freeform) return null;
  return match.phase === "playing" && !match.ending ? rules.moves(positionOf(match)) : [];
}

export function checkFormat(format: unknown): void {
  if (typeof format !== "number" || format <= FORMAT) return;
  const detail = `This match is in record format ${format}, and this release reads up to ${FORMAT}. Upgrade Turnlog.`;
  throw new Refusal("format-unsupported", detail);
}

function withoutView(match: Match | MatchView): Match {
  if (!("moves" in match)) return match;
  const { moves: _moves, descriptions: _descriptions, you: _you, ...folded } = match;
  return folded;
}

function started(record: MatchRecord): Match {
  if (record.status !== "start") throw new Error("a log opens with `start`");
  const { format, version, options, clock, creator, seats, labels, seed, rematchOf } = record.payload;
  checkFormat(format);
  return {
    id: record.name,
    type: record.type,
    format,
    version,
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
    prepared: [],
    turn: [],
    ...(format > 1 && { active: [], left: [], prepares: !!record.payload.prepares }),
    ply: 0,
    state: null,
    deadline: later(record.date, clock?.secondsToJoin),
    reserves: clock?.secondsInReserve ? seats.map(() => clock.secondsInReserve ?? 0) : null,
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

function changesOf(match: Match, record: MatchRecord, rules?: Rules): Partial<Match> {
  const { player, number } = record;
  switch (record.status) {
    case "join":
      return joined(match, record, rules);
    case "prepare":
      return { prepared: withSeat(match.prepared, player), turn: withoutSeat(match.turn, player) };
    case "deal":
      return { phase: "playing", ...changed(match, record, rules) };
    case "move":
      return Object.assign(changed(match, record, rules), { ply: match.ply + 1, lastChange: number });
    case "leave":
      return { ...changed(match, record), left: [...(match.left ?? []), player], lastChange: number };
    case "undo":
      return { ...changed(match, record, rules), ply: record.payload.to, lastChange: number };
    case "finish": {
      const { result } = record.payload;
      return {
        phase: "finished",
        result,
        turn: [],
        ...(match.active && { active: [] }),
        deadline: null,
        undoRequest: null,
        tieOffer: null,
        ending: null,
      };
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
    case "extend": {
      const moved = ({ deadline }: Pick<Match, "deadline">): Pick<Match, "deadline"> => ({
        deadline: later(deadline, record.payload.seconds),
      });
      const active = match.active?.map((seat) => ({ ...seat, ...moved(seat) }));
      return { ...moved(match), ...(active && { active }) };
    }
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

function joined(match: Match, { player, payload, date }: RecordOf<"join">, rules?: Rules): Partial<Match> {
  const players = [...match.players, { player, name: payload.name, kind: payload.kind }];
  const seated = {
    players: players.sort((a, b) => a.player - b.player),
    vacant: withoutSeat(match.vacant, player),
  };
  if (players.length < match.seats.length) return seated;
  const turn =
    (match.prepares ?? rules?.reveal?.(match.options))
      ? allSeats(match).filter((seat) => !match.prepared.includes(seat))
      : [];
  return { ...seated, phase: "preparing", turn, deadline: deadlineAfter(match, turn, date) };
}

function reseated(match: Match, { player, payload }: RecordOf<"reseat">): Partial<Match> {
  if (payload.by === "host") return { vacant: withSeat(match.vacant, player) };
  const players = match.players.map((seat) =>
    seat.player === player
      ? { player, name: payload.name ?? seat.name, kind: payload.kind ?? seat.kind }
      : seat,
  );
  return { players, vacant: withoutSeat(match.vacant, player) };
}

type Change = Extract<MatchRecord, { status: "deal" | "move" | "leave" | "undo" }>;

/** A new position, which drops whatever was asked or offered in the old one. */
function changed(match: Match, record: Change, rules?: Rules): Partial<Match> {
  const reached = match.active ? followed(match, record) : replayed(match, record, rules);
  return Object.assign(reached, { undoRequest: null, tieOffer: null });
}

/** Format 1 leaves the position to the rules. */
function replayed(match: Match, { status, payload, date }: Change, rules?: Rules): Partial<Match> {
  if (!rules || status === "leave") throw new Error("format 1 needs the game's rules, and has no `leave`");
  const before = positionOf(match);
  const position =
    status === "move"
      ? replayMove(before, payload, rules)
      : { ...before, state: payload.state, turn: status === "deal" ? payload.first : payload.turn };
  const ending = (status === "move" && payload.finish) || rules.outcome(position);
  const turn = ending ? [] : [position.turn];
  return { state: position.state, turn, ending, deadline: deadlineAfter(match, turn, date) };
}

/** In format 2 the record says. A seat that stays active while another acts keeps its clock. */
function followed(match: Match, { status, payload, player, number, date }: Change): Partial<Match> {
  if (status === "undo") throw new Error("format 2 has no undo");
  const { state = null, turn = [] } = payload;
  const active = turn.map(
    (seat) =>
      (seat !== player && match.active?.find((held) => held.player === seat)) || {
        player: seat,
        since: number,
        deadline: deadlineAfter(match, [seat], date),
      },
  );
  const [deadline = null] = active.flatMap((seat) => seat.deadline ?? []).sort();
  return { state, turn, active, deadline };
}

function withSeat(seats: number[], seat: number): number[] {
  return [...withoutSeat(seats, seat), seat].sort((a, b) => a - b);
}

function withoutSeat(seats: number[], seat: number): number[] {
  return seats.filter((other) => other !== seat);
}
