import type { Game } from "../../games/game.ts";
import { activeSeats } from "../../games/helpers/play.ts";
import type { ByFormat, Match, MatchRecord } from "../../match/index.ts";
import { allSeats, entryFor, firstOf, positionOf } from "../../match/index.ts";
import type { MatchState, NewRecord } from "../../referee/index.ts";
import { Fault } from "./fault.ts";
import { checkExact } from "./form.ts";

/** A log that lacks its `finish` has no seed. This takes its word for what chance decided, so that the rest is checked. */
interface RecordedChance {
  /** The public game to referee a record by. */
  standIn(game: Game, record: MatchRecord): Game;
  /** What was due, had chance fallen as the record says. Null if it decided nothing. */
  trust(current: MatchState, due: NewRecord, record: MatchRecord): NewRecord | null;
}

/** Nothing else in a record follows from its draw, so that is put in afterwards. */
const format1: RecordedChance = {
  standIn: (game) => game,

  trust(current, due, record) {
    const { match, game } = current;
    if (due.status === "move" && record.status === "move" && due.payload.draw) {
      const { draw } = record.payload;
      if (!draw) throw new Fault("It lacks the draw that follows a move in this game.");
      if (game.schemas.draw) checkExact(game.schemas.draw, draw, "payload.draw");
      return { ...due, payload: { ...due.payload, draw } };
    }
    if (due.status !== "deal" || record.status !== "deal") return null;
    const { first, state } = record.payload;
    if (drawsFirst(match)) checkFirst(match, first);
    const mover = drawsFirst(match) ? first : due.payload.first;
    const certain = certainOpening(current, mover, due.payload.setups?.map(({ setup }) => setup) ?? []);
    if (!drawsFirst(match) && certain) return null;
    checkExact(game.schemas.state, state, "payload.state");
    return { ...due, payload: { ...due.payload, first: mover, state, ...certain } };
  },
};

/** A record shows where its draw led, so the rules must draw the same. */
const format2: RecordedChance = {
  standIn(game, { status, payload }) {
    const { rules, schemas } = game;
    if (status === "move" && payload.draw && rules.draw) {
      const { draw } = payload;
      if (schemas.draw) checkExact(schemas.draw, draw, "payload.draw");
      return { ...game, rules: { ...rules, draw: () => draw } };
    }
    if (status !== "deal") return game;
    checkExact(schemas.state, payload.state, "payload.state");
    return { ...game, rules: { ...rules, open: () => payload.state } };
  },

  trust({ match, game }, due, record) {
    if (record.status === "move" && record.payload.draw) return due;
    if (due.status !== "deal" || record.status !== "deal") return null;
    if (!drawsFirst(match)) return due;
    const { first, state } = record.payload;
    checkFirst(match, first);
    const turn = activeSeats(game.rules, { ...positionOf(match), state, turn: first }, []);
    return { ...due, payload: { ...due.payload, first, turn } };
  },
};

const FORMATS: ByFormat<RecordedChance> = { 1: format1, 2: format2 };

export function recordedChanceIn(match: Match): RecordedChance {
  return entryFor(FORMATS, match);
}

function drawsFirst({ options, seats }: Match): boolean {
  return firstOf(options, seats.length) === "random";
}

function checkFirst(match: Match, first: number): void {
  if (!allSeats(match).includes(first)) throw new Fault(`This match has no seat ${first} to move first.`);
}

/** What play opens with if `first` moves first. Null if chance has any other say in it. */
function certainOpening(
  { match, game }: MatchState,
  first: number,
  setups: object[],
): Pick<Match, "state"> | null {
  let draws = 0;
  const opening = { options: match.options, players: match.seats.length, first, setups };
  const state = game.rules.open(opening, (bound) => draws++ % bound);
  return draws > 0 ? null : { state };
}
