import { type Level, seatedLevels } from "../../games/game.ts";
import type { Joiner, Match, Payload } from "../../match/index.ts";
import {
  admitComputer,
  admitJoin,
  admitReset,
  admitVacate,
  levelOf,
  notJoined,
  openSeats,
  Refusal,
  requirePhase,
} from "../../match/index.ts";
import type { MatchState } from "./match-state.ts";
import type { NewRecord } from "./new-record.ts";
import { checkLevel } from "./terms.ts";

export function decideJoin(match: Match, player: number, joiner: Joiner): NewRecord {
  admitJoin(match, player);
  return notJoined(match).includes(player)
    ? { status: "join", player, payload: joinPayload(match, player, joiner) }
    : { status: "reseat", player, payload: { by: "invitation", ...joiner } };
}

export function decideReset(current: MatchState, player: number, by: number): NewRecord {
  admitReset(current, player, by);
  return { status: "reseat", player, payload: { by: by === player ? "seat" : "host" } };
}

/** By default at `medium`, or else at the game's first level. */
export function decideComputer({ match, game }: MatchState, player: number, asked?: Level): NewRecord {
  admitComputer(match, player);
  const levels = seatedLevels(game, match.options);
  const level = asked ?? (levels.includes("medium") ? "medium" : (levels[0] ?? "medium"));
  checkLevel(game, match.options, level, "level");
  return { status: "reseat", player, payload: { by: "host", level } };
}

export function decideVacate(match: Match, player: number): NewRecord {
  admitVacate(match, player);
  return { status: "vacate", player, payload: {} };
}

/** The seat for a joiner with no invitation. */
export function firstOpenSeat(match: Match): number {
  const [seat] = openSeats(match);
  if (seat) return seat;
  const empty = notJoined(match);
  if (empty.length > 0) requirePhase(match, "joining");
  if (empty.length === 0 || (match.seats.includes("open") && !match.rematchOf)) {
    throw new Refusal("seat-taken", "No seat is open in this match any more. You can still watch it.");
  }
  throw new Refusal(
    "invite-invalid",
    "This match has no open seat. Send `invite`, the code in the invitation link.",
  );
}

/** What a seat joins as: what the joiner says, else the creator's label, else a default. */
export function joinPayload(match: Match, player: number, joiner: Joiner): Payload<"join"> {
  const label = match.labels[player - 1];
  const level = levelOf(match.seats[player - 1]);
  if (level) return { name: label?.name ?? `Computer (${level})`, kind: "computer" };
  return {
    name: joiner.name ?? label?.name ?? `Player ${player}`,
    kind: joiner.kind ?? label?.kind ?? "human",
    ...(joiner.handedOver && { handedOver: true }),
  };
}
