import type { NewMatch } from "../../../packages/client/types.ts";
import type { Position } from "../../../packages/games/rules.ts";
import type { Match } from "../../../packages/match/index.ts";
import { allSeats, isComputer, isCreators, positionOf, type Seat } from "../../../packages/match/index.ts";
import type { SiteGame } from "../games/game.ts";
import { secretsOf } from "../saved/matches.ts";
import type { Table } from "./table.ts";

export interface Sequel extends NewMatch {
  /** The options that "Play again" goes back to. They stay in this browser. */
  origin?: object;
}

function originOf({ id, options }: Match, { board }: SiteGame): object {
  return secretsOf(id).origin ?? board.freshOptions?.(options) ?? options;
}

/** A new match that opens at a position, if the game can. The player keeps their side, and the computer stands in for other people. */
export function playOnFrom(
  match: Match,
  held: number[],
  game: SiteGame,
  position: Position,
): Sequel | undefined {
  const options = game.board.optionsAt?.(position);
  const mine = held.length > 0 ? held : [position.turn];
  const seats = match.seats.map((seat, index): Seat => {
    if (mine.includes(index + 1)) return "me";
    return isComputer(match, index + 1) ? seat : "computer:medium";
  });
  return options && { type: match.type, options, seats, origin: originOf(match, game) };
}

/** A new match from the present position, to which the other people are invited again. */
export function inviteAgain({ match, seats: held, game }: Table): Sequel {
  const seats = match.seats.map((seat, index): Seat => {
    if (held.includes(index + 1) || isCreators(match, index + 1)) return "me";
    return isComputer(match, index + 1) ? seat : "invite";
  });
  const options = game.board.optionsAt?.(positionOf(match));
  return { type: match.type, options, seats, clock: match.clock ?? undefined, origin: originOf(match, game) };
}

/** A new match on the same terms, from the start. A watcher takes the first seat that a person had. */
export function playAgain({ match, seats: held, game }: Table): NewMatch {
  const mine =
    held.length > 0
      ? held
      : allSeats(match)
          .filter((seat) => !isComputer(match, seat))
          .slice(0, 1);
  const seats = match.seats.map((seat, index): Seat => {
    if (mine.includes(index + 1)) return "me";
    return seat === "me" ? "invite" : seat;
  });
  return {
    type: match.type,
    options: originOf(match, game),
    seats: secretsOf(match.id).challenge ?? seats,
    clock: match.clock ?? undefined,
  };
}

/** A finished match can't be undone, since its seed is public. This is a new one from before the player's last move. */
export async function takeBack({
  match,
  seats,
  game,
  session,
  timeline,
}: Table): Promise<Sequel | undefined> {
  await session.loadHistory();
  const { ply } = timeline.latest(match.ply, (player) => seats.includes(player));
  return playOnFrom(match, seats, game, timeline.at(Math.max(ply - 1, 0))?.position ?? positionOf(match));
}
