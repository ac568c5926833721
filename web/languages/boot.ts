// The page's only script tag. It loads the build in the reader's language.
import { chosenLanguage, type Language } from "../src/platform/language.ts";

/** The build supplies these addresses. */
declare const ENTRIES: Record<Language, string>;

void import(ENTRIES[chosenLanguage()]);
