import type { Match } from "../../match/index.ts";
import { deadlineOf, isComputer, LIMITS, notJoined, onlyComputers, onTheClock } from "../../match/index.ts";
import { formatOf } from "../formats/table.ts";
import { deal } from "./deal.ts";
import { finishEarly, finishWith, giveUp } from "./finish.ts";
import type { MatchState } from "./match-state.ts";
import type { NewRecord } from "./new-record.ts";
import { joinPayload } from "./seating.ts";

/** A computer's setup or move is owed. Finding it takes randomness and time, so that is the caller's job. */
export interface ComputerTurn {
  computer: "prepare" | "move";
  player: number;
}

/** What the referee itself must write next, if anything. */
export function owed(current: MatchState, now: number): NewRecord | ComputerTurn | null {
  const { match, game } = current;
  if (match.phase === "finished") return null;

  if (match.phase === "playing") {
    const result = formatOf(match).result(current);
    if (result) return finishWith(current, result);
    if (match.tieOffer?.awaiting.length === 0) return finishEarly(current, "agreed", []);
    if (match.undoRequest?.awaiting.length === 0) {
      const { player, to, state, turn } = match.undoRequest;
      return { status: "undo", player, payload: { to, state, turn } };
    }
    if ((match.counts.move ?? 0) + (match.counts.undo ?? 0) >= LIMITS.movesPerMatch) {
      return finishEarly(current, "limit", []);
    }
    const player = match.turn.find((seat) => isComputer(match, seat));
    if (player) return { computer: "move", player };
  } else {
    const filled = notJoined(match).find((seat) => isFilledAtCreation(match, seat));
    if (filled) return { status: "join", player: filled, payload: joinPayload(match, filled, {}) };
    const unready = match.players.find(
      ({ player }) => isComputer(match, player) && !match.prepared.includes(player),
    );
    if (unready && game.rules.reveal?.(match.options)) return { computer: "prepare", player: unready.player };
    if (match.phase === "preparing" && match.turn.length === 0) return deal(current);
  }

  const deadline = deadlineTime(match);
  if (deadline === null || now < deadline) return null;
  // Nobody wins a rematch or a challenge that the other side never agreed to.
  const lapses = match.phase === "joining" && (match.rematchOf ?? match.challenged);
  const ending = lapses ? finishWith(current, { winner: null, reason: "cancelled" }) : timeout(current);
  return { ...ending, at: deadline };
}

/** Whether it is a move among computers alone, which waits for a watcher and holds up no command. */
export function isExhibited(match: Match, owing: NewRecord | ComputerTurn): boolean {
  return "computer" in owing && owing.computer === "move" && onlyComputers(match);
}

/** What follows in a match whose deadline has passed. */
export function timeout(current: MatchState): NewRecord {
  const { match } = current;
  const late = onTheClock(match).filter((seat) => deadlineOf(match, seat) === match.deadline);
  return giveUp(current, "timeout", late);
}

/** When something is next owed, in epoch milliseconds. 0 is at once, whatever a server's clock says. */
export function dueAt(current: MatchState): number | null {
  return owed(current, Number.NEGATIVE_INFINITY) ? 0 : deadlineTime(current.match);
}

function isFilledAtCreation(match: Match, seat: number): boolean {
  return isComputer(match, seat) || (match.seats[seat - 1] === "me" && !match.rematchOf);
}

function deadlineTime({ deadline }: Match): number | null {
  return deadline === null ? null : Date.parse(deadline);
}
