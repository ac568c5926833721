// A game's own words, from what the server says of it.

import { phrase } from "../../../packages/games/kit/marks.ts";
import type { GameInfo } from "../../../packages/match/index.ts";
import { type Say, speaker, type Values } from "../../../packages/words/say.ts";
import { wordsOf } from "../platform/i18n.ts";
import type { Played } from "../play/timeline.ts";
import type { SiteGame } from "./game.ts";
import { inWords } from "./generic/in-words.ts";
import type { Schema } from "./generic/schema-fields.tsx";
import { findGame } from "./list.ts";

const t = wordsOf("generic");
const shared = wordsOf("board") as Say;
const speakers = new WeakMap<GameInfo, Say>();

export function titleOf(type: string): string {
  return findGame(type)?.title ?? type.replace(/^x-/, "");
}

/** Says a game's `words`, and those that all boards share. */
export function sayOf(game: GameInfo | undefined): Say {
  if (!game) return shared;
  const { words, summary = "", score = "{score, number}" } = game.translation;
  const messages = { ...words, "(summary)": summary, "(score)": score };
  const say = speakers.get(game) ?? speaker(game.language, messages, shared);
  speakers.set(game, say);
  return say;
}

export function describeScore(type: string, score: number): string {
  return sayOf(findGame(type))("(score)", { score });
}

/** A JSON Schema with the game's own labels. */
export function labelled(schema: Schema = {}, labels: GameInfo["translation"]["options"] = {}): Schema {
  const fields = Object.entries(schema.properties ?? {}).map(([name, field]) => [
    name,
    { ...field, ...labels[name] },
  ]);
  return schema.properties ? { ...schema, properties: Object.fromEntries(fields) } : schema;
}

export function optionsSchemaOf(game: GameInfo | undefined): Schema {
  return labelled(game?.options, game?.translation.options);
}

/** A few words on the kind of match, such as "8 × 8". Who moves first isn't a kind of match. */
export function describeOptions(type: string, options: object): string {
  const game = findGame(type);
  const fields = optionsSchemaOf(game).properties ?? {};
  const given: Record<string, unknown> = { ...options };
  if (game?.translation.summary === undefined) {
    const named = Object.entries(given).flatMap(([name, value]) =>
      name === "first" ? [] : [[fields[name]?.title ?? name, fields[name]?.values?.[`${value}`] ?? value]],
    );
    return inWords(Object.fromEntries(named));
  }
  const values = Object.entries(fields).map(([name, field]) => [name, asValue(given[name] ?? field.default)]);
  return sayOf(game)("(summary)", Object.fromEntries(values));
}

function asValue(option: unknown): Values[string] {
  if (Array.isArray(option)) return option.join(option.length > 5 ? " " : " · ");
  return typeof option === "number" ? option : inWords(option ?? "none");
}

export function nameMove(move: object): string {
  return inWords(move) || t("pass");
}

/** A few words for the list of moves and for screen readers. */
export function describePlayed(
  { info, board }: SiteGame,
  { before, move, draw, words }: Omit<Played, "ply" | "player">,
): string {
  if (before && move && board.describeStep) return board.describeStep({ before, move, draw }, sayOf(info));
  if (words === null) return "…";
  return phrase(
    move ? words || nameMove(move) : t("hidden"),
    draw && inWords(draw) && `${t("drew")} ${inWords(draw)}`,
  );
}
