import type english from "./en.json";
import { type Messages, type Say, speaker } from "./say.ts";

/** English has every section and key. Another language may lack some, which are then said in English. */
export type Section = keyof typeof english;
export type SayIn<Name extends Section> = Say<keyof (typeof english)[Name] & string>;

export type Catalog = { [Name in Section]?: Messages } & {
  /** By type, the translations of games that have none of their own in this language. */
  games?: Record<string, object>;
};

/** One language: its tag, and the sentences of each section of its catalog. */
export interface Words {
  language: string;
  of<Name extends Section>(section: Name): SayIn<Name>;
}

export function wordsFrom(language: string, catalog: Catalog, otherwise?: Words): Words {
  const speakers: { [Name in Section]?: Say } = {};
  function of(section: Section): Say {
    speakers[section] ??= speaker(
      language,
      catalog[section] ?? {},
      otherwise?.of(section) as Say | undefined,
    );
    return speakers[section];
  }
  return { language, of };
}
