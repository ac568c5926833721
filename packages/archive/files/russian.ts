import { RUSSIAN_FIELDS } from "../../match/index.ts";

// The detector takes any text of one byte a character for Cyrillic, and its score doesn't tell when it is wrong.

const HEADING = new RegExp(RUSSIAN_FIELDS.player.replace(/(?<=.)(?=[А-Я])/, "[ _-]?"), "i");
const JSON_ESCAPE = /\\(?:u[\da-f]{4}|[a-z])/gi;
/** Such as "Josй" or "сО". */
const NO_WORD = /[a-zA-Z][\u0400-\u04ff]|[\u0400-\u04ff][a-zA-Z]|[а-яё][А-ЯЁ]/;
const WORD = /[\u0400-\u04ff]{2}/;
const CAPITALISED = /(?<![\u0400-\u04ff])[А-ЯЁ][а-яё]{2}/;

/**
 * Whether text that was read as Cyrillic is so. Windows-1251 and KOI8-R have their capitals the other way round, so
 * words all in one case may be either.
 */
export function isRussian(text: string): "yes" | "likely" | "perhaps" | "no" {
  if (HEADING.test(text)) return "yes";
  const words = text.replace(JSON_ESCAPE, " ");
  if (NO_WORD.test(words) || !WORD.test(words)) return "no";
  return CAPITALISED.test(words) ? "likely" : "perhaps";
}
