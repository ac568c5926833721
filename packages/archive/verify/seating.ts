import type { Label, Match, RecordOf } from "../../match/index.ts";
import { admitRematch, allSeats, isComputer, NO_SEAT } from "../../match/index.ts";
import type { NewRecord } from "../../referee/index.ts";
import { decideJoin, decideReset } from "../../referee/index.ts";
import { Fault } from "./fault.ts";
import { checkId } from "./form.ts";

/* The referee decides these by credentials, which no log shows. What is left to check is whose seat it was. */

export function expectSeating(match: Match, record: RecordOf<"join"> | RecordOf<"reseat">): NewRecord {
  const { player, payload } = record;
  const by = record.status === "reseat" ? record.payload.by : "invitation";
  if (by === "seat") requireHolder(match, player);
  else requirePersonsSeat(match, player);
  if (by !== "invitation") return decideReset(match, player, by === "seat" ? player : NO_SEAT);
  checkKind(match, player, payload);
  return decideJoin(match, player, payload);
}

export function expectRematch(match: Match, { player, payload }: RecordOf<"rematch">): NewRecord {
  requirePersonsSeat(match, player);
  admitRematch(match, player);
  if (match.rematch) throw new Fault("The match already has a rematch.");
  checkId(payload.match, "payload.match");
  if (payload.match === match.id) throw new Fault("A match can't be its own rematch.");
  return { status: "rematch", player, payload };
}

/** Only a person or a bot with the seat's token can send a command. */
export function requireHolder(match: Match, player: number): void {
  requirePersonsSeat(match, player);
  if (match.vacant.includes(player)) throw new Fault(`Nobody held seat ${player} at the time.`);
}

export function checkKind(match: Match, player: number, { kind }: Label): void {
  if (kind === "computer" && !isComputer(match, player))
    throw new Fault(`Seat ${player} isn't a computer's.`);
}

function requirePersonsSeat(match: Match, player: number): void {
  if (!allSeats(match).includes(player)) throw new Fault(`This match has no seat ${player}.`);
  if (isComputer(match, player)) throw new Fault(`Seat ${player} is a computer's, which sends no commands.`);
}
