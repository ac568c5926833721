import type { Rules } from "../games/rules.ts";
import { onTheClock } from "./clock.ts";
import { publicFormatOf } from "./formats/table.ts";
import type { Match } from "./match.ts";
import { Refusal } from "./refusal.ts";
import {
  isComputer,
  isCreators,
  isLapsedOffer,
  isSpokenFor,
  notJoined,
  otherPeople,
  reopens,
  samePerson,
  seatsStillIn,
} from "./seats.ts";
import { LIMITS, NO_SEAT } from "./vocabulary.ts";

export type Action = "prepare" | "move" | "resign" | "undo" | "undo-answer" | "hint" | "message" | "label";

const WHY_NOT_PLAYING = {
  joining: "Play hasn't opened: some seats are still empty.",
  preparing: "Play hasn't opened: the seats are still preparing.",
  playing: "Play has already opened.",
  finished: "The match has finished.",
} as const;

/** A match, with as much of its game as a browser knows. */
export interface Admission {
  match: Match;
  game: { rules: Pick<Rules, "reveal" | "draw" | "view" | "active">; computer?: unknown };
}

/**
 * Refuses an action that this seat can't take now, whatever its details. It needs no secret, so the referee, the
 * verifier and the site all ask the same question.
 */
export function admit({ match, game }: Admission, action: Action, player: number): void {
  if (player === NO_SEAT && (action !== "resign" || match.phase === "playing")) throw notForTheHost();
  switch (action) {
    case "prepare":
      if (!game.rules.reveal?.(match.options))
        throw new Refusal("wrong-phase", "This match has no hidden setups.");
      requirePhase(match, "joining", "preparing");
      if (match.prepared.includes(player)) {
        throw new Refusal("wrong-phase", "This seat has already prepared, and a setup can't be changed.");
      }
      break;
    case "move":
      requireTurn(match, player);
      break;
    case "resign":
      requirePhase(match, "joining", "preparing", "playing");
      requireStillIn(match, player);
      break;
    case "undo":
      if (!publicFormatOf(match).hasUndo) throw new Refusal("not-allowed", "This game has no undo.");
      requirePhase(match, "playing");
      requireRoom(match, "undo-request", LIMITS.undoRequestsPerMatch, "undo requests");
      break;
    case "undo-answer":
      requirePhase(match, "playing");
      if (!match.undoRequest) throw new Refusal("wrong-phase", "There is no undo request to answer.");
      break;
    case "hint":
      if (!game.computer) throw new Refusal("not-allowed", "This game has no computer player to give hints.");
      if (otherPeople(match, player).length > 0) {
        throw new Refusal("not-allowed", "There are no hints in a match against another person or a bot.");
      }
      requireTurn(match, player);
      requireRoom(match, "hint", LIMITS.hintsPerMatch, "hints");
      break;
    case "message":
      requireRoom(match, "message", LIMITS.messagesPerMatch, "messages");
      break;
    case "label":
      requirePhase(match, "joining", "preparing", "playing");
      requireRoom(match, "reseat", LIMITS.resetsPerMatch, "seat resets and new labels");
      break;
  }
}

export function notForTheHost(): Refusal {
  const detail =
    "The host can only replace links, give time, subscribe, or cancel before play opens. Use a seat's token.";
  return new Refusal("not-allowed", detail);
}

/** Whether moves may be sent several at a time. It depends on nothing that changes during a match. */
export function takesBatches({ match, game }: Admission): boolean {
  // Which move of a batch is illegal would give the coming draws away.
  return match.seats.length === 1 && !game.rules.view && (!game.rules.draw || match.seed !== undefined);
}

/** Only those it awaits may answer a request, though whoever asked may withdraw it by declining. */
export function admitAnswer(match: Match, player: number, accept: boolean): void {
  const request = match.undoRequest;
  if (request?.awaiting.includes(player)) return;
  if (request && !accept && samePerson(match, request.player, player)) return;
  throw new Refusal("not-allowed", "The undo request awaits another seat's answer, not yours.");
}

/** `accept` offers or accepts a tie. Otherwise it declines or withdraws one. */
export function admitTie(match: Match, player: number, accept: boolean): void {
  if (player === NO_SEAT) throw new Refusal("not-allowed", "Only a seat can agree to a tie, not the host.");
  const seats = seatsStillIn(match);
  if (seats.length < 2 || seats.some((seat) => isComputer(match, seat)))
    throw new Refusal("not-allowed", "A tie takes two or more seats, and a computer never agrees to one.");
  requirePhase(match, "playing");
  requireStillIn(match, player);
  const offer = match.tieOffer;
  if (!offer && !accept) throw new Refusal("wrong-phase", "There is no offer of a tie to decline.");
  if (offer && accept && !offer.awaiting.includes(player))
    throw new Refusal("wrong-phase", "This seat has already agreed to a tie, and the others have yet to.");
  if (!offer) requireRoom(match, "tie", LIMITS.tieRecordsPerMatch, "offers of a tie and answers to them");
}

/** `player` is the seat that gives the time, or 0 for the host. */
export function admitExtend(match: Match, player: number): void {
  requirePhase(match, "joining", "preparing", "playing");
  requireStillIn(match, player);
  if (!match.deadline) throw new Refusal("wrong-phase", "No clock is running in this match.");
  if (onTheClock(match).includes(player))
    throw new Refusal(
      "not-allowed",
      "This seat is on the clock. Only another seat or the host can give it time.",
    );
  requireRoom(match, "extend", LIMITS.extensionsPerMatch, "extensions");
}

/** A seat that the host has reissued can be taken in any phase, and a first holder's only before play. */
export function admitJoin(match: Match, player: number): void {
  if (!match.vacant.includes(player)) throw new Refusal("seat-taken", `Seat ${player} is already taken.`);
  if (notJoined(match).includes(player)) requirePhase(match, "joining");
}

/** `by` is the seat that asks. The host is 0, as `by` and as `player`. */
export function admitReset({ match, game }: Admission, player: number, by: number): void {
  if (player > match.seats.length) throw new Refusal("not-found", `This match has no seat ${player}.`);
  if (by !== player && by !== NO_SEAT)
    throw new Refusal("not-allowed", "Only its holder or the host can reset a seat.");
  if (isComputer(match, player)) throw new Refusal("not-allowed", "A computer's seat has no link to reset.");
  if (notJoined(match).includes(player)) requirePhase(match, "joining");
  // Once the match has ended, every hand can be worked out anyway.
  const hasHand = match.phase === "playing" || (!match.result && match.prepared.includes(player));
  if (by !== player && game.rules.view && hasHand && !match.vacant.includes(player)) {
    const detail = "A new link would show this seat's hidden hand, so only its holder can reset it now.";
    throw new Refusal("not-allowed", detail);
  }
  requireRoom(match, "reseat", LIMITS.resetsPerMatch, "seat resets");
}

/**
 * A host who plays can't give away another's seat. By default `theirs` goes by the public records, and the referee
 * knows of more such seats from their profiles.
 */
export function admitHandover(
  match: Match,
  player: number,
  theirs: boolean = match.seats.includes("me") && !isCreators(match, player),
): void {
  if (!theirs || !isSpokenFor(match, player)) return;
  const detail =
    "A host who plays can't reset a seat that someone else has taken. If its link is lost, start a new match from this position.";
  throw new Refusal("not-allowed", detail);
}

/** For the host. A rematch keeps its seats for those who held them, and a fixture for its entrants. */
export function admitComputer(match: Match, player: number): void {
  if (player > match.seats.length) throw new Refusal("not-found", `This match has no seat ${player}.`);
  if (!notJoined(match).includes(player)) throw new Refusal("seat-taken", `Seat ${player} is already taken.`);
  requirePhase(match, "joining");
  if (match.rematchOf ?? match.league)
    throw new Refusal(
      "not-allowed",
      "This seat is kept for its player. Create a new match to play a computer.",
    );
  requireRoom(match, "reseat", LIMITS.resetsPerMatch, "seat resets");
}

export function admitVacate(match: Match, player: number): void {
  if (!reopens(match, player))
    throw new Refusal("wrong-phase", "Only an open seat can be left, and only while others are empty.");
  requireRoom(match, "vacate", LIMITS.reopeningsPerMatch, "reopened seats");
}

export function admitAdopt(match: Match, player: number): void {
  if (player === NO_SEAT)
    throw new Refusal("not-allowed", "A profile adopts a seat's token, not the host's.");
  requireRoom(match, "adopt", LIMITS.adoptionsPerMatch, "adoptions");
}

export function admitRematch(match: Match, player: number): void {
  if (player === NO_SEAT)
    throw new Refusal("not-allowed", "Only a seat can ask for a rematch, not the host.");
  if (match.phase !== "finished")
    throw new Refusal("wrong-phase", "A rematch must wait until this match has finished.");
  if (notJoined(match).length === 0 || isLapsedOffer(match)) return;
  const detail = "Some seats were never taken, so there is nobody to play again. Create a new match.";
  throw new Refusal("wrong-phase", detail);
}

export function requirePhase(match: Match, ...phases: Match["phase"][]): void {
  if (!phases.includes(match.phase)) throw new Refusal("wrong-phase", WHY_NOT_PLAYING[match.phase]);
}

function requireRoom(match: Match, status: string, limit: number, what: string): void {
  if ((match.counts[status] ?? 0) < limit) return;
  throw new Refusal("limit-reached", `A match holds at most ${limit} ${what}. Play can go on without more.`);
}

function requireStillIn({ left }: Match, player: number): void {
  if (left?.includes(player)) throw new Refusal("wrong-phase", "This seat has left the match.");
}

function requireTurn(match: Match, player: number): void {
  requirePhase(match, "playing");
  if (match.turn.includes(player)) return;
  throw new Refusal(
    "not-your-turn",
    `It is seat ${match.turn.join(" and ")}'s turn, and you are seat ${player}.`,
  );
}
