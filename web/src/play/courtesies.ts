// What people grant each other: a tie, and more time.
import { admitExtend, admitTie, NO_SEAT } from "../../../packages/match/index.ts";
import type { Courtesy } from "./commands.ts";
import { send } from "./outbox.ts";
import { passes } from "./passes.ts";
import type { Table } from "./table.ts";

/** The seat for which the referee will take this, once the unsent commands have arrived. A host with no seat is 0. */
export function seatFor({ forecast, seats, seat, unsent }: Table, courtesy: Courtesy): number | undefined {
  const { match, blocked } = forecast;
  if (blocked || unsent.some(({ action }) => action === courtesy.action)) return;
  // A host who plays gives no time to their own seat.
  return (seat === NO_SEAT ? [seat] : seats).find((held) =>
    passes(() =>
      courtesy.action === "tie" ? admitTie(match, held, courtesy.accept) : admitExtend(match, held),
    ),
  );
}

export function grant(table: Table, courtesy: Courtesy): void {
  const player = seatFor(table, courtesy);
  if (player !== undefined)
    send(table.id, { ...courtesy, player, after: table.match.last, follows: table.forecast.ahead });
}
