import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import {
  BadFile,
  checkFileSize,
  type FileOptions,
  type LogFile,
  readLogFile,
  type Unverified,
  type Verified,
  verify,
} from "../../../archive/index.ts";
import type { LogRecord } from "../../../log/record.ts";
import { type Catalog, makeCatalog } from "../../../referee/index.ts";
import { loadGames } from "../../load-games.ts";
import { STANDARD_STREAM, whyFailed } from "./paths.ts";

export interface CheckFlags extends FileOptions {
  games?: string[];
}

export interface Passed extends Verified {
  records: LogRecord[];
  catalog: Catalog;
  assumedUtc: boolean;
  encoding: string;
  sure: boolean;
}

export interface Failed {
  ok: false;
  code: Unverified["code"] | "unreadable";
  /** The first record at fault, if the file could be read. */
  number: number | null;
  /** One line, with the place in the file and any way out. */
  detail: string;
}

/** Reads a file and verifies it. */
export async function checkFile(path: string, { games, ...options }: CheckFlags): Promise<Passed | Failed> {
  const catalog = makeCatalog(await loadGames(games));
  let file: LogFile;
  try {
    file = readLogFile(await bytesOf(path), options);
  } catch (error) {
    if (!(error instanceof BadFile)) throw error;
    return { ok: false, code: "unreadable", number: null, detail: error.message };
  }
  const { records, assumedUtc, encoding, sure } = file;
  const verdict = verify(records, catalog);
  if (verdict.ok) return { ...verdict, records, catalog, assumedUtc, encoding, sure };
  // A wrong guess garbles the text of a setup, which then fails its commitment.
  const doubt = isUnicode(encoding)
    ? ""
    : ` The file was read as ${encoding}: if that is wrong, give --encoding.`;
  return { ok: false, code: verdict.code, number: verdict.number, detail: explain(verdict, file) + doubt };
}

/** Nothing in a file that isn't Unicode says which encoding it has, but a wrong one shows in the names. */
export function encodingNotice({ encoding, match }: Passed): string[] {
  if (isUnicode(encoding)) return [];
  const names = match.players.map(({ name }) => name).join(", ");
  return [`Read as ${encoding}, the players are: ${names}. If that looks wrong, give --encoding.`];
}

function isUnicode(encoding: string): boolean {
  return encoding.startsWith("utf-");
}

function explain({ code, number, reason }: Unverified, { placeOf, assumedUtc }: LogFile): string {
  if (code === "format-unsupported") return reason;
  if (code === "game-unavailable") return `${reason} Name its module with --games, or upgrade Turnlog.`;
  const place = placeOf(number);
  const record = `Record ${number}${place ? ` (${place})` : ""}`;
  if (code !== "mistimed" || !assumedUtc) return `${record} is at fault. ${reason}`;
  return `${record} can't be judged, since the dates name no zone. If the clocks changed during the match, or it has days off, give --time-zone. Read as UTC: ${reason}`;
}

export async function bytesOf(path: string): Promise<Uint8Array> {
  const piped = path === STANDARD_STREAM;
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    if (!piped) checkFileSize((await stat(path)).size);
    // A pipe or a device has no size to ask for, so the count goes on.
    for await (const chunk of piped ? process.stdin : createReadStream(path)) {
      bytes += chunk.length;
      checkFileSize(bytes);
      chunks.push(chunk);
    }
  } catch (error) {
    throw error instanceof BadFile ? error : new BadFile(`Can't read ${path}: ${whyFailed(error)}`);
  }
  return Buffer.concat(chunks);
}
