import type { Game } from "../game.ts";
import { pick } from "../helpers/chance.ts";
import { afterLeaving, seenBy } from "../helpers/play.ts";
import { VIEW_BYTES } from "../limits.ts";
import { isWhole } from "../malformed.ts";
import type { Position, Random } from "../rules.ts";
import { insist, insistFits, probe, show } from "./probe.ts";

// The promises of the members that hide things, or let seats move at once or leave.

export const seatsOf = ({ players }: Position): number[] =>
  Array.from({ length: players }, (_, index) => index + 1);

export function checkViews({ rules, schemas }: Game, position: Position): void {
  if (!rules.view && !rules.active && !rules.leave) return;
  const name = rules.view ? "view" : "A state that every record carries";
  for (const seat of rules.view ? [null, ...seatsOf(position)] : [null]) {
    const view = probe(name, position, (copy) => seenBy(rules, copy, seat).state);
    insist(typeof view === "object" && !Array.isArray(view), `view must give an object, not ${show(view)}.`);
    if (rules.view && schemas.view)
      insistFits(seat ? `Seat ${seat}'s view` : "A watcher's view", schemas.view, view);
    const bytes = new TextEncoder().encode(JSON.stringify(view)).length;
    insist(bytes <= VIEW_BYTES, `${name} must be at most ${VIEW_BYTES} bytes of JSON, not ${bytes}.`);
  }
}

/** For a game that hasn't ended. */
export function checkActive({ rules }: Game, position: Position, left: number[]): void {
  const seats = probe("active", position, (copy) => (rules.active ? rules.active(copy) : [copy.turn]));
  insist(
    Array.isArray(seats) && seats.every((seat) => isWhole(seat, 1, position.players)),
    `active must give a list of seats from 1 to ${position.players}, not ${show(seats)}.`,
  );
  insist(
    seats.some((seat) => !left.includes(seat)),
    `active must name a seat that is still playing until there is an outcome, but gave ${show(seats)} with ${show(left)} gone.`,
  );
}

/** Has a seat leave, and adds it to `left`. */
export function checkLeaving({ rules }: Game, position: Position, left: number[], random: Random): Position {
  const seat = pick(
    seatsOf(position).filter((one) => !left.includes(one)),
    random,
  );
  left.push(seat);
  return probe("leave", position, (copy) => afterLeaving(rules, copy, seat, left));
}

/** `position` has the mover as its `turn`. */
export function checkConceals({ rules }: Game, position: Position, move: object): boolean {
  const conceals = probe(
    "conceals",
    { position, move },
    (copy) => rules.conceals?.(copy.position, copy.move) ?? false,
  );
  insist(typeof conceals === "boolean", `conceals must give true or false, not ${show(conceals)}.`);
  return conceals;
}
