import type { Catalog } from "../../../packages/words/catalog.ts";
import { speak } from "./i18n.ts";

/** English is part of the page, and stands in for whatever another catalog lacks. */
const CATALOGS = new Map(
  Object.entries(
    import.meta.glob<Catalog>(["../../../packages/words/*.json", "!**/en.json"], { import: "default" }),
  ).map(([path, load]) => [path.replace(/.*\/|\.json$/g, ""), load]),
);

export const LANGUAGES = ["en", ...CATALOGS.keys()];

/** It is shared by the sites under one host's paths. */
const SAVED = "turnlog:language";

export function preferredLanguage(tags: readonly string[]): string {
  const wanted = tags.flatMap((tag) => [tag, tag.toLowerCase().replace(/-.*/, "")]);
  return wanted.find((tag) => LANGUAGES.includes(tag)) ?? "en";
}

/** The reader's own choice, or else the browser's. */
export function chosenLanguage(): string {
  let saved = "";
  try {
    saved = JSON.parse(localStorage.getItem(SAVED) ?? '""');
  } catch {
    // Where storage is blocked, the choice is in the address.
  }
  return preferredLanguage([
    /\blang=([\w-]+)/.exec(location.search)?.[1] ?? "",
    saved,
    ...navigator.languages,
  ]);
}

export async function loadLanguage(language: string): Promise<void> {
  // Requests that start meanwhile ask for this language too.
  speak(language, {});
  speak(language, (await CATALOGS.get(language)?.()) ?? {});
  document.documentElement.lang = language;
}

/** What a language calls itself. */
export function nameOfLanguage(language: string): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

/** The server's words on the page are in the old language too, so it loads again. */
export function switchLanguage(language: string): void {
  try {
    localStorage.setItem(SAVED, JSON.stringify(language));
    history.replaceState(null, "", location.pathname + location.hash);
    location.reload();
  } catch {
    location.search = `lang=${language}`;
  }
}
