import { BadFile, badAt } from "./bad-file.ts";

const SAMPLE_BYTES = 4096;
const SAVE_AS_UTF8 = "Save the file as UTF-8, or export it again.";

/** A file's text, from UTF-8, UTF-16 or Windows-1251, with `\n` for every line end and no byte-order marks. */
export function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (
    (first === 0x50 && second === 0x4b && bytes[2] === 3) ||
    (first === 0xd0 && second === 0xcf && bytes[2] === 0x11)
  ) {
    throw new BadFile("This is a workbook or an archive. Save the sheet as CSV, or unpack the file.");
  }
  if (first === 0x1f && second === 0x8b) throw new BadFile("This file is compressed. Unpack it first.");
  const utf16 = utf16Of(bytes);
  const text = utf16 ? strictly(bytes, utf16) : (strictly(bytes, "utf-8") ?? fromWindows(bytes));
  if (text === null) throw new BadFile(`This file is UTF-16, but damaged or cut short. ${SAVE_AS_UTF8}`);
  // Joined files have a mark at each joint. DOS's `copy` ends one with Ctrl-Z, and a chat with a code fence.
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/(^|\n)\uFEFF+/g, "$1")
    .replace(/(\cZ|\n```)\n{0,9}$/, "");
}

function strictly(bytes: Uint8Array, encoding: string): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

function utf16Of(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a mark: most of any log is ASCII, whose every other byte is then zero.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zeroAt = (parity: number): boolean =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length / 4;
  return zeroAt(1) ? "utf-16le" : zeroAt(0) ? "utf-16be" : null;
}

/** Any bytes are valid Windows-1251, so this looks for signs that they are something else. */
function fromWindows(bytes: Uint8Array): string {
  const asUtf8 = new TextDecoder().decode(bytes);
  const broken = countOf(/\uFFFD/g, asUtf8);
  if (countOf(/[\u0080-\uFFFC]/g, asUtf8) > broken) {
    throw badAt(lineAt(asUtf8, asUtf8.indexOf("\uFFFD")), `the UTF-8 is damaged here. ${SAVE_AS_UTF8}`);
  }
  const text = new TextDecoder("windows-1251").decode(bytes);
  // A Western code page comes out as Latin words with a stray Cyrillic letter or two.
  const stray = text.search(/[a-z][\u0400-\u04FF]|[\u0400-\u04FF][a-z]/i);
  if (stray < 0 || /[\u0400-\u04FF]{3}/.test(text)) return text;
  throw badAt(lineAt(text, stray), `the text is neither UTF-8 nor Windows-1251. ${SAVE_AS_UTF8}`);
}

function lineAt(text: string, index: number): string {
  return `line ${countOf(/\r\n?|\n/g, text.slice(0, index)) + 1}`;
}

function countOf(pattern: RegExp, text: string): number {
  let count = 0;
  while (pattern.test(text)) count++;
  return count;
}
