// What a cell looks like, whatever its column is called.

const ADDRESS = /(?:mailto:)?([^\s<>()[\],;:"@]{1,64}@[^\s<>()[\],;:"@]{1,255}\.\p{L}[\p{L}\d-]+)\.?/giu;
/** Anything with an at sign, but for a handle such as @ann. */
const MISTYPED = /\S[@＠]|[@＠](\s|\S*\.\p{L})/u;
const LEFT_BEHIND = /(<\s*>|\(\s*\)|\[\s*\])\.?|^[\s,;:–—-]+|[\s,;:–—-]+$/g;
const NUMBER = /^[#№]? ?\d+([.)]|[.,]\d+)?$/;
/** A date, a time, a phone number or a link. */
const FIGURE = /^\P{L}*\d\P{L}*$|\d:\d\d|^\d{1,2}[ ./-]\p{L}+[ ./-]+\d{2}|^https?:\/\//u;
const TITLE = /\d{4}|:$|^#|\s\p{Ll}\S*$/u;
const FULL_NAME = /^\p{Lu}\S*( \S+){0,2} \p{Lu}\S*$/u;

export type Kind = "empty" | "address" | "number" | "figure" | "text";

/** A cell's first mail address, and the rest of it without any. */
export function partAddress(cell: string): { text: string; address: string | undefined } {
  const [first] = cell.includes("@") ? cell.matchAll(ADDRESS) : [];
  if (!first) return { text: cell, address: undefined };
  const rest = cell
    .replace(ADDRESS, "")
    .replace(LEFT_BEHIND, "")
    .replace(LEFT_BEHIND, "")
    .replace(/ +/g, " ");
  return { text: rest.replace(/^(["'])(.*)\1$/, "$2"), address: first[1] };
}

/** Whether what is left of a cell may hold an address with a slip in it. */
export function mayHoldAddress(text: string): boolean {
  return MISTYPED.test(text);
}

export function kindOf(cell = ""): Kind {
  const { text, address } = partAddress(cell);
  if (!text) return address ? "address" : "empty";
  return NUMBER.test(text) ? "number" : FIGURE.test(text) ? "figure" : "text";
}

export function looksLikeTitle(cell: string): boolean {
  return TITLE.test(partAddress(cell).text);
}

export function looksLikeFullName(cell = ""): boolean {
  return FULL_NAME.test(partAddress(cell).text);
}
