import type { Game } from "../game.ts";
import { pick } from "../helpers/chance.ts";
import { afterLeaving, seenBy } from "../helpers/play.ts";
import { LONGEST_DESCRIPTION, VIEW_BYTES } from "../limits.ts";
import type { Position, Random } from "../rules.ts";
import { wordingOf } from "../wording.ts";
import { isWhole } from "./definition.ts";
import { insist, insistFits, probe, show } from "./probe.ts";

// The promises of the members that hide things, let seats move at once, or put moves into words.

const seatsOf = ({ players }: Position): number[] => Array.from({ length: players }, (_, index) => index + 1);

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

/** Every reader may come to have a move described: a concealed one, once the match has ended. */
export function checkWording(game: Game, position: Position, turn: number, move: object): void {
  const { rules } = game;
  const step = { position: { ...position, turn }, move };
  const conceals = probe("conceals", step, (copy) => rules.conceals?.(copy.position, copy.move) ?? false);
  insist(typeof conceals === "boolean", `conceals must give true or false, not ${show(conceals)}.`);
  if (!game.describe) return;
  for (const reader of rules.view ? [null, ...seatsOf(position)] : [null]) {
    const seen = { position: { ...seenBy(rules, position, reader), turn }, move };
    const words = probe("describe", seen, (copy) =>
      game.describe?.(copy.position, copy.move, "en", wordingOf(game).say),
    );
    insist(
      typeof words === "string" && words.length > 0 && words.length <= LONGEST_DESCRIPTION,
      `describe must give 1 to ${LONGEST_DESCRIPTION} characters, not ${show(words)}.`,
    );
  }
}
