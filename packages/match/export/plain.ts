/** What would move the cursor, start an escape sequence or reverse the rest of a line. */
export const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** One line of a user's text, harmless in a terminal or a spreadsheet. */
export function plain(text: string): string {
  return text.replace(UNPRINTABLE, (character) => (/\s/.test(character) ? " " : "\ufffd"));
}
