import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";
import { BadFile } from "./bad-file.ts";

/** With more to choose from, the detector misreads a log in which only the players' names are Cyrillic. */
const DETECTED = ["utf-8", "utf-16-le", "utf-16-be", "windows-1251", "koi8-r", "ibm866"];
/** Eight bytes or more. Written as `{8,}`, it overflows the stack on a long log. */
const ASCII_STRETCH = /[^\0\x80-\xff]{7}[^\0\x80-\xff]+/g;

/** A file's text, with `\n` for every line end and no byte-order marks, and the encoding that it was read in. */
export function decode(bytes: Uint8Array, given?: string): { text: string; encoding: string } {
  const decoder = new TextDecoder(getBOMEncoding(bytes) ?? given ?? encodingOf(bytes), { fatal: true });
  const { encoding } = decoder;
  try {
    // Joined files have a mark at each joint. DOS's `copy` ends one with Ctrl-Z, and a chat with a code fence.
    const text = decoder
      .decode(bytes)
      .replace(/\r\n?/g, "\n")
      .replace(/(^|\n)\uFEFF+/g, "$1")
      .replace(/(\cZ|\n```)\n{0,9}$/, "");
    return { text, encoding };
  } catch {
    throw new BadFile(
      `Read as ${encoding}, this file is damaged or cut short. Export it again, or give --encoding.`,
    );
  }
}

function encodingOf(bytes: Uint8Array): string {
  // The detector scores only 16 KB, and a log's first Cyrillic may come long after that. So stretches of ASCII are
  // cut short, by whole pairs of bytes to keep UTF-16 in step.
  const sample = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
    .toString("latin1")
    .replace(ASCII_STRETCH, ({ length }) => "\n".repeat(2 + (length % 2)));
  const { encoding } = chardet.detect(Buffer.from(sample, "latin1"), {
    includeEncodings: DETECTED,
    noMatchEncoding: "utf-8",
  });
  // Its byte order can't be trusted: a log's punctuation, swapped, looks to it like Chinese.
  if (encoding?.startsWith("utf-16")) return bytes.indexOf(0) % 2 ? "utf-16le" : "utf-16be";
  if (encoding) return encoding;
  throw new BadFile(
    "This file isn't text. If it is a workbook, save the sheet as CSV. If it is packed, unpack it.",
  );
}
