import type { ComponentChildren } from "preact";
import { reader, wordsOf } from "../platform/i18n.ts";
import { LANGUAGES, nameOfLanguage, switchLanguage } from "../platform/language.ts";

const t = wordsOf("app");

/** A button for the other of two languages, or a list of more. */
export function LanguageSwitch(): ComponentChildren {
  const [other, third] = LANGUAGES.filter((language) => language !== reader.language);
  if (other && !third) {
    return (
      <button type="button" class="quiet" lang={other} onClick={() => switchLanguage(other)}>
        {nameOfLanguage(other)}
      </button>
    );
  }
  return (
    <select
      aria-label={t("language")}
      value={reader.language}
      onChange={({ currentTarget }) => switchLanguage(currentTarget.value)}
    >
      {LANGUAGES.map((language) => (
        <option key={language} value={language} lang={language}>
          {nameOfLanguage(language)}
        </option>
      ))}
    </select>
  );
}
