/** Spaces, format characters, fillers such as U+3164, the empty Braille cell and the musical null. */
const INVISIBLE = /^[\s\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]*$/u;

/** Whether a name or a message would show as nothing. */
export function isBlank(text: string): boolean {
  return INVISIBLE.test(text);
}
