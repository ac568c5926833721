import type { Game } from "../../games/game.ts";
import { LONGEST_DESCRIPTION } from "../../games/limits.ts";
import { areSides, isText } from "../../games/outputs.ts";
import type { Position } from "../../games/rules.ts";
import { type Wording, wordingOf } from "../../games/wording.ts";
import { GameFault } from "../game-fault.ts";

// A game's own words for a reader. `seen` is always that reader's view.

/** How a reader wants a match put. */
export interface Reading {
  /** A well-formed tag. By default, English. */
  language?: string | undefined;
  text?: boolean | undefined;
  /** Told of a game's fault that the answer can do without. If nobody is to be told, it is thrown. */
  onFault?: ((fault: unknown) => void) | undefined;
}

/** `seen` is from before the moves, with their mover as `turn`. */
export function describeMoves(game: Game, seen: Position, moves: object[], reading: Reading): string[] {
  return inLanguage(game, reading, ({ say }, language) =>
    moves.map((move) => {
      const words: unknown = game.describe?.(seen, move, language, say);
      if (typeof words === "string" && words.length <= LONGEST_DESCRIPTION) return words;
      throw new GameFault(game, "describe");
    }),
  );
}

/** As the game gives them, before any translation. */
export function sidesIn(game: Game, seen: Position): string[] {
  const sides: unknown = game.sides?.(seen);
  if (areSides(sides, seen.players)) return sides;
  throw new GameFault(game, "sides");
}

/** A game may gain `sides` after a match was stored, so a fault there costs a reader only the sides. */
export function nameSides(game: Game, seen: Position, { language, onFault }: Reading): string[] | undefined {
  const { sides: names = {} } = wordingOf(game, language);
  try {
    return sidesIn(game, seen).map((side) => (Object.hasOwn(names, side) && names[side]) || side);
  } catch (fault) {
    if (!onFault) throw fault;
    onFault(fault);
    return undefined;
  }
}

export function drawText(game: Game, seen: Position, seat: number | null, reading: Reading): string {
  return inLanguage(game, reading, ({ say }) => {
    const text: unknown = game.text?.(seen, seat, say);
    if (isText(text)) return text;
    throw new GameFault(game, "text");
  });
}

/** Only English is tried before a step is stored, so it stands in wherever another language fails. */
function inLanguage<Words>(
  game: Game,
  { language = "en", onFault }: Reading,
  put: (wording: Wording, language: string) => Words,
): Words {
  const wording = wordingOf(game, language);
  try {
    return put(wording, language);
  } catch (fault) {
    if (language === "en") throw fault;
    const english = put(wordingOf(game), "en");
    // Anyone can ask for a language that the game never claimed.
    if (wording.language !== "en") onFault?.(fault);
    return english;
  }
}
