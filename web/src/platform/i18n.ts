import { signal } from "@preact/signals";
import { type Catalog, type SayIn, type Section, wordsFrom } from "../../../packages/words/catalog.ts";
import english from "../../../packages/words/en.json" with { type: "json" };

const ENGLISH = wordsFrom("en", english);
const current = signal(ENGLISH);

export const reader = {
  get language(): string {
    return current.value.language;
  },
};

export function speak(language: string, catalog: Catalog): void {
  current.value = wordsFrom(language, catalog, ENGLISH);
}

/**
 * One section of the catalogs in packages/words, in the reader's language.
 *
 * @example
 * const t = wordsOf("records");
 * t("resign", { name: "Ann" });
 */
export function wordsOf<Name extends Section>(section: Name): SayIn<Name> {
  return (key, values) => current.value.of(section)(key, values);
}

export function formatNumber(value: number): string {
  return value.toLocaleString(reader.language);
}
