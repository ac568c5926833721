import type { Game } from "../game.ts";
import { seenBy } from "../helpers/play.ts";
import { LONGEST_DESCRIPTION } from "../limits.ts";
import { areSides, isText, SIDES, TEXT } from "../outputs.ts";
import type { Played, PlayedMove } from "../played.ts";
import type { Position } from "../rules.ts";
import { languagesOf, wordingOf } from "../wording.ts";
import { seatsOf } from "./format-2.ts";
import { insist, probe, show } from "./probe.ts";

// The promises of the members that put a match into words, to each reader and in each language that the game has.

const DATE = "2026-01-01T12:00:00.000Z";

function named(method: string, language: string): string {
  return language === "en" ? method : `${method} in ${language}`;
}

/** Every reader may come to have a move described: a concealed one, once the match has ended. Gives a watcher's English. */
export function checkDescribe(game: Game, position: Position, turn: number, move: object): string | null {
  if (!game.describe) return null;
  const readers = game.rules.view ? [null, ...seatsOf(position)] : [null];
  const [english = null] = languagesOf(game).flatMap((language) =>
    readers.map((reader) => {
      const [name, { say }] = [named("describe", language), wordingOf(game, language)];
      const seen = { position: { ...seenBy(game.rules, position, reader), turn }, move };
      const words = probe(name, seen, (copy) => game.describe?.(copy.position, copy.move, language, say));
      insist(
        typeof words === "string" && words.length > 0 && words.length <= LONGEST_DESCRIPTION,
        `${name} must give 1 to ${LONGEST_DESCRIPTION} characters, not ${show(words)}.`,
      );
      return words;
    }),
  );
  return english;
}

export function checkSidesAndText(game: Game, position: Position): void {
  if (!game.sides && !game.text) return;
  for (const reader of [null, ...seatsOf(position)]) {
    const seen = seenBy(game.rules, position, reader);
    if (game.sides) {
      const sides = probe("sides", seen, (copy) => game.sides?.(copy));
      insist(areSides(sides, position.players), `sides must give ${SIDES}, not ${show(sides)}.`);
    }
    for (const language of game.text ? languagesOf(game) : []) {
      const [name, { say }] = [named("text", language), wordingOf(game, language)];
      const text = probe(name, seen, (copy) => game.text?.(copy, reader, say));
      insist(isText(text), `${name} must give ${TEXT}, not ${show(text)}.`);
    }
  }
}

/** A move that a trial made in the whole position `before`. */
export interface Made extends Omit<PlayedMove, "date"> {
  concealed: boolean;
}

/** Has each format written of a match that began at `opening`: before any move, while it ran, and as it ended. */
export function checkExports(game: Game, opening: Position, made: Made[], last: Position): void {
  if (!game.exports) return;
  const { rules } = game;
  const seen = (position: Position): Position => seenBy(rules, position, null);
  const playedTo = (count: number, position: Position, result: Played["result"]): Played => ({
    id: "00000000-0000-4000-8000-000000000000",
    link: "https://games.example.org/m/00000000-0000-4000-8000-000000000000",
    created: DATE,
    finished: result && DATE,
    names: seatsOf(opening).map((seat) => `Player ${seat}`),
    sides: game.sides?.(seen(position)) ?? null,
    options: opening.options,
    opening: seen(opening),
    moves: made.slice(0, count).map(({ concealed, before, draw, ...move }) => ({
      ...move,
      ...(concealed && !result && { move: null, description: null }),
      ...(!rules.view && { draw }),
      before: seen(before),
      date: DATE,
    })),
    state: seen(position).state,
    result,
    league: null,
  });
  const outcome = rules.outcome(last);
  const middle = Math.floor(made.length / 2);
  const cases = [
    playedTo(0, opening, null),
    playedTo(0, opening, { winner: opening.players === 2 ? 2 : null, reason: "resign", by: 1 }),
    playedTo(middle, made[middle]?.before ?? opening, null),
    {
      ...playedTo(made.length, last, outcome && { ...outcome, reason: "rules" }),
      league: { title: "League", round: 1 },
    },
  ];
  for (const format of Object.keys(game.exports)) {
    for (const played of cases) {
      const text = probe(`exports.${format}`, played, (copy) => game.exports?.[format]?.(copy));
      insist(typeof text === "string", `exports.${format} must give a string, not ${show(text)}.`);
    }
  }
}
