import type { Label, Match, RecordOf } from "../../match/index.ts";
import { admitHandover, admitRematch, allSeats, isComputer, NO_SEAT } from "../../match/index.ts";
import type { MatchState, NewRecord } from "../../referee/index.ts";
import { decide, decideComputer, decideJoin, decideReset } from "../../referee/index.ts";
import { Fault } from "./fault.ts";
import { checkId } from "./form.ts";

/* The referee decides these by credentials, which no log shows. What is left to check is whose seat it was. */

export function expectSeating(current: MatchState, record: RecordOf<"join"> | RecordOf<"reseat">): NewRecord {
  const { match } = current;
  const { player, payload } = record;
  const by = record.status === "reseat" ? record.payload.by : "invitation";
  if (by !== "seat") requirePersonsSeat(match, player);
  else if (player !== NO_SEAT) requireHolder(match, player);
  checkKind(match, player, payload);
  if (record.status === "reseat" && record.payload.level)
    return decideComputer(current, player, record.payload.level);
  if (by === "host" && match.edition) admitHandover(match, player);
  if (by === "invitation") return decideJoin(match, player, payload);
  if (by === "seat" && (payload.name ?? payload.kind))
    return decide(current, player, { action: "label", label: payload });
  return decideReset(current, player, by === "seat" ? player : NO_SEAT);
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
