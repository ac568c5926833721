import type { Line, MatchRecord, Payload, RecordOf } from "../../match/index.ts";
import { admit, admitAdopt, NO_SEAT, notJoined, rewindTo, seconds } from "../../match/index.ts";
import type { MatchState, NewRecord } from "../../referee/index.ts";
import {
  calledOff,
  decide,
  decideVacate,
  envelopeOf,
  openMove,
  parseShape,
  shaped,
} from "../../referee/index.ts";
import { Fault } from "./fault.ts";
import { expectRematch, expectSeating, requireHolder } from "./seating.ts";

type Sent = Partial<Pick<Payload<"move">, "move" | "sealed" | "next" | "finish">> & { nonce?: string };

/** What the referee writes for the command behind a record, in a match that owes nothing. */
export function expectCommand(current: MatchState, record: MatchRecord, line: Line | null): NewRecord {
  const { match, game } = current;
  switch (record.status) {
    case "start":
      throw new Fault("Only record 1 starts a match.");
    case "deal":
      throw new Fault("No deal is due: there is one, once every seat is taken and prepared.");
    case "join":
    case "reseat":
      return expectSeating(current, record);
    case "rematch":
      return expectRematch(match, record);
    case "extend":
      return expectExtension(current, record);
    case "finish":
      return expectEnding(current, record);
  }
  const { status, player, payload } = record;
  requireHolder(match, player);
  switch (status) {
    case "prepare":
    case "move":
      return expectPlay(current, record);
    case "undo":
    case "undo-request":
      admit(current, "undo", player);
      if (!line || payload.to >= match.ply)
        throw new Fault(`It returns to ply ${payload.to}, but the match is at ${match.ply}.`);
      return decide(current, player, {
        action: "undo",
        rewind: rewindTo(line, payload.to, match, game.rules),
      });
    case "undo-answer":
      return decide(current, player, { action: "undo-answer", ...payload });
    case "leave":
      if (payload.reason === "timeout") throw new Fault("No clock was running.");
      return decide(current, player, { action: "resign" });
    case "hint": {
      const newRecord = decide(current, player, { action: "hint", advice: payload });
      // Whether it is the expert's move would take a search to tell, but it must be a legal one.
      decideMove(current, player, payload);
      return newRecord;
    }
    case "tie":
      return decide(current, player, { action: "tie", ...payload });
    case "vacate":
      return decideVacate(match, player);
    case "adopt":
      admitAdopt(match, player);
      return { status, player, payload };
    case "message":
      return decide(current, player, { action: "message", ...payload });
  }
}

/** What the referee writes for a setup or a move, whether a person or the computer chose it. */
export function expectPlay(current: MatchState, record: RecordOf<"prepare"> | RecordOf<"move">): NewRecord {
  const { status, player, payload } = record;
  if (status === "move") return decideMove(current, player, payload);
  // The commitment is checked at the record that reveals its setup.
  admit(current, "prepare", player);
  return { status, player, payload };
}

function expectExtension(current: MatchState, { player, payload }: RecordOf<"extend">): NewRecord {
  // No log shows whether the server was down, or for how long.
  if (payload.by === "outage") {
    if (!current.match.deadline) throw new Fault("No clock was running.");
    const idle = payload.seats?.find((seat) => !current.match.active?.some((own) => own.player === seat));
    if (idle) throw new Fault(`Seat ${idle} had no clock of its own running.`);
    return { status: "extend", player: NO_SEAT, payload };
  }
  if (player !== NO_SEAT) requireHolder(current.match, player);
  return decide(current, player, {
    action: "extend",
    seconds: parseShape(seconds, payload.seconds, "payload.seconds"),
  });
}

function expectEnding(
  current: MatchState,
  { payload: { result, declaredBy } }: RecordOf<"finish">,
): NewRecord {
  const { match, game } = current;
  if (match.phase === "finished") throw new Fault("The match had already finished.");
  if (match.league && result.reason === "cancelled" && !result.by) return calledOff(current);
  if (result.reason === "resign" || result.reason === "cancelled") {
    // A challenge or a rematch may be declined without taking the seat.
    const isOffered = result.by && (match.rematchOf ?? match.seats[result.by - 1] === "invite");
    const declined = isOffered && notJoined(match).includes(result.by ?? NO_SEAT);
    if (result.by && !declined) requireHolder(match, result.by);
    else if (match.phase === "playing") throw new Fault("Once play has opened, only a seat can give up.");
    return decide(current, result.by ?? NO_SEAT, { action: "resign" });
  }
  if (result.reason === "rules" && declaredBy && game.freeform) {
    requireHolder(match, declaredBy);
    return decideMove(current, declaredBy, { finish: result });
  }
  const truth = {
    rules: "By the rules, the game isn't over.",
    timeout: "No clock was running.",
    limit: "The log isn't full.",
    agreed: "Not every seat had agreed to a tie.",
  };
  throw new Fault(`It gives the reason "${result.reason}". ${truth[result.reason]}`);
}

function decideMove(current: MatchState, player: number, sent: Sent): NewRecord {
  const { next, sealed } = sent;
  // Sealing it again with its own nonce must give the same text. A move left open gets a nonce that can't match.
  const { move, nonce = "00" } = sealed === undefined ? sent : opened(current, player, sealed);
  const finish = sent.finish && { winner: sent.finish.winner };
  return decide(current, player, shaped(current, { action: "move", move, next, finish, nonce }));
}

function opened(current: MatchState, player: number, sealed: string): Sent {
  try {
    return openMove(envelopeOf(current, player), sealed);
  } catch {
    throw new Fault("Its sealed move doesn't open with this match's seed, for this seat and ply.");
  }
}
