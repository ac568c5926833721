// Every language at once, for a server or a terminal.

import { type Catalog, type Words, wordsFrom } from "./catalog.ts";
import * as catalogs from "./catalogs.ts";

export * from "./catalog.ts";
export * from "./say.ts";

export type Language = keyof typeof catalogs;

export const LANGUAGES = Object.keys(catalogs) as [Language, ...Language[]];

export const CATALOGS: Readonly<Record<string, Catalog | undefined>> = { ...catalogs };

export const ENGLISH: Words = wordsFrom("en", catalogs.en);

const ALL = new Map(
  LANGUAGES.map((tag): [string, Words] => [tag, wordsFrom(tag, CATALOGS[tag] ?? {}, ENGLISH)]),
);

/** A language that has no catalog gets English. */
export function wordsIn(language: string): Words {
  return ALL.get(language) ?? ENGLISH;
}
