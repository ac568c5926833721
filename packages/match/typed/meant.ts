import type { MatchView } from "../match.ts";
import { parseObject } from "./json.ts";
import { findMoves } from "./listed-moves.ts";
import { type Known, seenPosition } from "./seat.ts";
import { textField } from "./unlisted-moves.ts";

/** The moves that a line may mean: one, if it is clear. `bare` lets a number pick from the list. */
export function movesMeant(line: string, match: MatchView, known: Known, bare: boolean): object[] {
  const json = parseObject(line);
  if (json) return [json];
  const isExact = match.descriptions?.includes(line);
  // The game knows better than a forgiving comparison whether Bxc6 may mean bxc6.
  const shorthand = !isExact && known.game?.typing?.read(line.toLowerCase(), seenPosition(match), line);
  if (shorthand) return [shorthand];
  if (match.moves) return findMoves(line, match, bare).flatMap((index) => match.moves?.[index] ?? []);
  // JSON with a slip in it must not be played as text.
  const field = !line.startsWith("{") && textField(known.info?.move);
  return field ? [{ [field]: line }] : [];
}
