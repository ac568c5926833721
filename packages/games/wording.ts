import { CATALOGS, type Say, speaker, wordsIn } from "../words/index.ts";
import type { Game } from "./game.ts";
import { branchOf, type Trie } from "./helpers/trie.ts";
import type { OptionWords, Translation } from "./translation.ts";

/** A game's words for one reader. */
export interface Wording extends Translation {
  title: string;
  description: string;
  /** The language that it is in: the one asked for, or English if the game has nothing in that. */
  language: string;
  say: Say;
}

const LONGEST_TAG = 35;
const MOST_BYTES = 2 * 1024 * 1024;
const STEP_BYTES = 150;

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

/** A language tag as `Intl` spells it, such as `pt-BR`, or null if it isn't one. */
export function tagOf(asked: string): string | null {
  try {
    return asked.length > LONGEST_TAG
      ? null
      : (Intl.getCanonicalLocales(asked.replaceAll("_", "-"))[0] ?? null);
  } catch {
    return null;
  }
}

/** English, and every other language that a game has words in. */
export function languagesOf(game: Game): string[] {
  const tags = new Set(["en", ...Object.keys(game.translations ?? {}), ...Object.keys(CATALOGS)]);
  return [...tags].filter((tag) => tag === "en" || translationOf(game, tag));
}

function translationOf({ rules, translations }: Game, tag: string): Translation | undefined {
  return translations && Object.hasOwn(translations, tag)
    ? translations[tag]
    : CATALOGS[tag]?.games?.[rules.type];
}

function combine(game: Game, language: string): Wording {
  const [english, own] = [translationOf(game, "en") ?? {}, translationOf(game, language) ?? {}];
  // English that only stands in for the description must not hide a translated one.
  const { pitch: _pitch, manual: _manual, ...besideDescription } = english;
  const words = { ...english.words, ...own.words };
  return {
    title: game.title,
    description: game.description,
    ...given(own.description ? besideDescription : english),
    ...given(own),
    options: labels(english.options, own.options),
    fields: labels(english.fields, own.fields),
    sides: { ...english.sides, ...own.sides },
    endings: { ...english.endings, ...own.endings },
    words,
    language,
    say: remembering(speaker(language, words, wordsIn(language).of("board") as Say)),
  };
}

function labels(
  english: Translation["options"] = {},
  own: Translation["options"] = {},
): Record<string, OptionWords> {
  const both = Object.entries(own).map(([name, words]) => [name, { ...english[name], ...words }]);
  return { ...english, ...Object.fromEntries(both) };
}

/** A member that is `undefined` mustn't hide the English beneath it. */
function given(translation: Translation): Translation {
  return Object.fromEntries(Object.entries(translation).filter(([, words]) => words !== undefined));
}

/** Every answer describes every legal move, mostly in sentences that have been said before. */
function remembering(say: Say): Say {
  let [root, size]: [Trie<string>, number] = [{}, 0];
  function count(key: unknown): void {
    size += STEP_BYTES + (typeof key === "string" ? key.length : 0);
  }
  return (key, values) => {
    if (size > MOST_BYTES) [root, size] = [{}, 0];
    let said = branchOf(root, key, count);
    for (const name in values) {
      const value = values[name];
      // An object may have changed since.
      if (typeof value === "object") return say(key, values);
      said = branchOf(branchOf(said, name, count), value, count);
    }
    if (said.value === undefined) {
      said.value = say(key, values);
      size += said.value.length;
    }
    return said.value;
  };
}
