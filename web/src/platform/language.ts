// Which language to show. The script that picks a build uses this too, so it imports nothing.

export type Language = "en" | "ru";

const SAVED = "turnlog:language";

export function preferredLanguage(tags: readonly string[]): Language {
  return tags
    .find((tag) => /^(en|ru)\b/i.test(tag))
    ?.toLowerCase()
    .startsWith("ru")
    ? "ru"
    : "en";
}

/** The reader's own choice, or else the browser's. */
export function chosenLanguage(): Language {
  let saved = "";
  try {
    saved = JSON.parse(localStorage.getItem(SAVED) ?? '""');
  } catch {
    // Where storage is blocked, the choice is in the address.
  }
  return preferredLanguage([/\blang=(\w+)/.exec(location.search)?.[1] ?? "", saved, ...navigator.languages]);
}

/** Each language is a build of its own, so the page loads again. */
export function switchLanguage(language: Language): void {
  try {
    localStorage.setItem(SAVED, JSON.stringify(language));
    history.replaceState(null, "", location.pathname + location.hash);
    location.reload();
  } catch {
    location.search = `lang=${language}`;
  }
}
