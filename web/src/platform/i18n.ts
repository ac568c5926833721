import { signal } from "@preact/signals";
import { chosenLanguage, type Language } from "./language.ts";

/** A build has one language. The development server and the tests have both. */
export const language = signal<Language>(import.meta.env.BUILT_IN ?? chosenLanguage());

/**
 * A module's strings, in the reader's language. English sets the shape, so a missing Russian string fails the type
 * check. A build puts one language's strings in place of the call, so write both out in it.
 *
 * @example
 * const t = translated({ en: { won: (name: string) => `${name} won` }, ru: { won: (name) => `Победа: ${name}` } });
 */
export function translated<Strings extends object>(by: {
  en: Strings;
  ru: NoInfer<Strings>;
}): Readonly<Strings> {
  return new Proxy(by.en, { get: (_, key) => Reflect.get(by[language.value], key) });
}

/** The count with its noun: `plural(n, "move", "moves")` or `plural(n, "ход", "хода", "ходов")`. */
export function plural(count: number, one: string, few: string, many: string = few): string {
  const form = new Intl.PluralRules(language.value).select(count);
  return `${formatNumber(count)} ${form === "one" ? one : form === "few" ? few : many}`;
}

export function formatNumber(value: number): string {
  return value.toLocaleString(language.value);
}
