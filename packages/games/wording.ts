import { CATALOGS, type Say, speaker, wordsIn } from "../words/index.ts";
import type { Game } from "./game.ts";
import type { OptionWords, Translation } from "./translation.ts";

/** A game's words for one reader. */
export interface Wording extends Translation {
  title: string;
  description: string;
  /** The language that it is in: the one asked for, or English if the game has nothing in that. */
  language: string;
  say: Say;
}

const wordings = new WeakMap<Game, Map<string, Wording>>();

/** `asked` is a tag such as `ru` or `pt-BR`. A language's catalog may translate a game that doesn't do so itself. */
export function wordingOf(game: Game, asked = "en"): Wording {
  const tags = [asked, asked.toLowerCase().replace(/-.*/, "")];
  const language = tags.find((tag) => translationOf(game, tag)) ?? "en";
  const known = wordings.get(game) ?? new Map<string, Wording>();
  const wording = known.get(language) ?? combine(game, language);
  wordings.set(game, known.set(language, wording));
  return wording;
}

function translationOf({ rules, translations = {} }: Game, tag: string): Translation | undefined {
  return Object.hasOwn(translations, tag) ? translations[tag] : CATALOGS[tag]?.games?.[rules.type];
}

function combine(game: Game, language: string): Wording {
  const [english, own] = [translationOf(game, "en") ?? {}, translationOf(game, language) ?? {}];
  // English that only stands in for the description must not hide a translated one.
  const { pitch: _pitch, manual: _manual, ...besideDescription } = english;
  const options: Record<string, OptionWords> = { ...english.options };
  for (const [name, words] of Object.entries(own.options ?? {}))
    options[name] = { ...options[name], ...words };
  const words = { ...english.words, ...own.words };
  return {
    title: game.title,
    description: game.description,
    ...(own.description ? besideDescription : english),
    ...own,
    options,
    sides: { ...english.sides, ...own.sides },
    endings: { ...english.endings, ...own.endings },
    words,
    language,
    say: speaker(language, words, wordsIn(language).of("board") as Say),
  };
}
