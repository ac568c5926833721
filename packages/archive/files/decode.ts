// Node's own decoder misreads Windows-1252's "Š" and "’", and CP866's Ctrl-Z.
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { chardet } from "jschardet";
import { BadFile } from "./bad-file.ts";
import { isRussian } from "./russian.ts";

/** With more to choose from, the detector misreads a log in which only the players' names are Cyrillic. */
const DETECTED = ["utf-8", "utf-16-le", "utf-16-be", "windows-1251", "koi8-r", "ibm866"];
/** Greek and Arabic names, read as Cyrillic, have the shape of Russian ones. */
const LOOKALIKES = ["windows-1253", "windows-1256"];
/** Eight bytes or more. Written as `{8,}`, it overflows the stack on a long log. */
const ASCII_STRETCH = /[^\0\x80-\xff]{7}[^\0\x80-\xff]+/g;
/** An accent that is no letter, stands with no plain letter, or is a capital within a word, as a Mac's would be. */
const NOT_LATIN = /[^\0-\x7fÀ-ÖØ-öø-ÿ]|(?<![A-Za-zÀ-ÿ])[À-ÿ]+(?![A-Za-zÀ-ÿ])|[a-z][À-Þ]|[À-ÿ]{3}/;

export interface Decoded {
  /** With `\n` for every line end, and no byte-order marks. */
  text: string;
  encoding: string;
  /** False if the encoding is a guess with little to go on. */
  sure: boolean;
}

export function decode(bytes: Uint8Array, given?: string): Decoded {
  const decoder = new TextDecoder(getBOMEncoding(bytes) ?? given ?? encodingOf(bytes), { fatal: true });
  const { encoding } = decoder;
  const text = textOf(bytes, decoder);
  if (given || encoding.startsWith("utf-")) return { text, encoding, sure: true };
  const verdict = isRussian(text);
  if (verdict === "no") return asLatin(bytes);
  const sure =
    verdict === "likely"
      ? !LOOKALIKES.includes(encodingOf(bytes, LOOKALIKES).toLowerCase())
      : verdict === "yes";
  return { text, encoding, sure };
}

/** Western and Central European Windows write many accents alike, such as those of José and Müller. */
function asLatin(bytes: Uint8Array): Decoded {
  const [text = "", other] = ["windows-1252", "windows-1250"].map((one) =>
    textOf(bytes, new TextDecoder(one)),
  );
  if (text !== other || NOT_LATIN.test(text)) throw unknownEncoding();
  return { text, encoding: "windows-1252", sure: true };
}

/** For text that is to be stored, where a wrong name can't be put right. */
export function requireSure<File extends Pick<Decoded, "sure">>(file: File): File {
  if (!file.sure) throw unknownEncoding();
  return file;
}

function unknownEncoding(): BadFile {
  return new BadFile(
    "This file isn't Unicode, and its text doesn't show which encoding it has. Save it as UTF-8, or give --encoding: windows-1252 for Western European, windows-1251 for Russian.",
  );
}

function textOf(bytes: Uint8Array, decoder: InstanceType<typeof TextDecoder>): string {
  try {
    // Joined files have a mark at each joint. DOS's `copy` ends one with Ctrl-Z, and a chat with a code fence.
    return decoder
      .decode(bytes)
      .replace(/\r\n?/g, "\n")
      .replace(/(^|\n)\uFEFF+/g, "$1")
      .replace(/(\cZ|\n```)\n{0,9}$/, "");
  } catch {
    throw new BadFile(
      `Read as ${decoder.encoding}, this file is damaged or cut short. Export it again, or give --encoding.`,
    );
  }
}

/** UTF-16, and a file that isn't text, may pass for UTF-8, but then have control characters. */
function isPlainUtf8(bytes: Uint8Array): boolean {
  return !/[^\t-\r -\uFFFC]/.test(new TextDecoder().decode(bytes));
}

function encodingOf(bytes: Uint8Array, others: string[] = []): string {
  // Nearly every file is so, and the detector takes longer to unpack its models than a match takes to verify.
  if (isPlainUtf8(bytes)) return "utf-8";
  // The detector scores only 16 KB, and a log's first Cyrillic may come long after that. So stretches of ASCII are
  // cut short, by whole pairs of bytes to keep UTF-16 in step.
  const sample = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
    .toString("latin1")
    .replace(ASCII_STRETCH, ({ length }) => "\n".repeat(2 + (length % 2)));
  const { encoding } = chardet.detect(Buffer.from(sample, "latin1"), {
    includeEncodings: [...DETECTED, ...others],
    noMatchEncoding: "utf-8",
  });
  // Its byte order can't be trusted: a log's punctuation, swapped, looks to it like Chinese.
  if (encoding?.startsWith("utf-16")) return bytes.indexOf(0) % 2 ? "utf-16le" : "utf-16be";
  if (encoding) return encoding;
  throw new BadFile(
    "This file isn't text. If it is a workbook, save the sheet as CSV. If it is packed, unpack it.",
  );
}
