// What people grant each other: a tie, and more time.
import {
  admitExtend,
  admitTie,
  allSeats,
  isCreators,
  type Match,
  NO_SEAT,
  onTheClock,
  samePerson,
} from "../../../packages/match/index.ts";
import type { Courtesy } from "./commands.ts";
import { send } from "./outbox.ts";
import { passes } from "./passes.ts";
import type { Table } from "./table.ts";

/** The seat for which the referee will take this, once the unsent commands have arrived. A host with no seat is 0. */
export function seatFor({ forecast, seats, seat, unsent }: Table, courtesy: Courtesy): number | undefined {
  const { match, blocked } = forecast;
  if (blocked || unsent.some(({ action }) => action === courtesy.action)) return;
  if (courtesy.action === "extend" && ownSeats(match, seats).some((own) => onTheClock(match).includes(own)))
    return;
  return (seat === NO_SEAT ? [seat] : seats).find((held) =>
    passes(() =>
      courtesy.action === "tie" ? admitTie(match, held, courtesy.accept) : admitExtend(match, held),
    ),
  );
}

/** Nobody gives time to these. A host who holds no seat here may hold the creator's on another device. */
function ownSeats(match: Match, held: number[]): number[] {
  if (held.length > 0)
    return allSeats(match).filter((seat) => held.some((own) => samePerson(match, seat, own)));
  const kept = allSeats(match).filter((seat) => isCreators(match, seat));
  return kept.length > 0 ? kept : allSeats(match).filter((seat) => match.seats[seat - 1] === "me");
}

export function grant(table: Table, courtesy: Courtesy): void {
  const player = seatFor(table, courtesy);
  if (player !== undefined)
    send(table.id, { ...courtesy, player, after: table.match.last, follows: table.forecast.ahead });
}
