import type { LogRecord } from "../../log/record.ts";
import { FIELDS } from "../../match/index.ts";
import { difference } from "../verify/fault.ts";
import { BadFile, badAt, type FileRow } from "./bad-file.ts";
import { type Reading, readRow } from "./cells.ts";
import { findHeader, readCsvRows } from "./csv-rows.ts";
import { inZone } from "./dates.ts";
import { decode } from "./decode.ts";
import { findJson, readJsonRows } from "./json-rows.ts";

/** Room for a 2048 match that filled its log. */
export const FILE_BYTES = 250_000_000;

/** One match of a file. */
export interface FileLog {
  id: string;
  /** In the order of their numbers. */
  records: LogRecord[];
  /** Where the file has a record, such as "row 7". */
  placeOf(number: number): string | undefined;
  /** True if some date had no zone and none was given, so that it was read as UTC. */
  assumedUtc: boolean;
}

export interface LogFile {
  /** In the order in which they first appear. */
  logs: [FileLog, ...FileLog[]];
  /** The one that it was read in, by its WHATWG name, such as `koi8-r`. */
  encoding: string;
  /** False if that is a guess with little to go on. */
  sure: boolean;
}

interface Placed {
  reading: Reading;
  place: string;
}

/** What a file may not say for itself. */
export interface FileOptions {
  /** That of dates that name none. */
  timeZone?: string;
  /** That of a file with no byte-order mark. Without it, the encoding is detected. */
  encoding?: string;
}

export function checkFileSize(bytes: number): void {
  if (bytes > FILE_BYTES)
    throw new BadFile(`A file is at most ${FILE_BYTES / 1e6} MB, and this one is larger.`);
}

/** The matches in an export, also after an editor, a spreadsheet or 1C has saved it again. Throws `BadFile`. */
export function readLogFile(bytes: Uint8Array, { timeZone, encoding: given }: FileOptions = {}): LogFile {
  checkFileSize(bytes.length);
  const { text, encoding, sure } = decode(bytes, given);
  const matches = new Map<string, Map<number, Placed>>();
  readRows(text, (row) => {
    const reading = readRow(row);
    const byNumber = matches.get(reading.name) ?? new Map<number, Placed>();
    const earlier = byNumber.get(reading.number);
    if (earlier) checkRepeat(reading, row.place, earlier);
    else matches.set(reading.name, byNumber.set(reading.number, { reading, place: row.place }));
  });
  const [first, ...others] = Array.from(matches, ([id, byNumber]) => logOf(id, byNumber, timeZone));
  if (!first) throw new BadFile("This file has no records.");
  return { logs: [first, ...others], encoding, sure };
}

function logOf(id: string, byNumber: Map<number, Placed>, timeZone: string | undefined): FileLog {
  const readings = Array.from(byNumber.values(), ({ reading }) => reading).sort(
    (a, b) => a.number - b.number,
  );
  let latest = Number.NEGATIVE_INFINITY;
  const records = readings.map(({ type, name, number, status, payload, player, time, zoned }) => {
    latest = zoned || !timeZone ? time : inZone(timeZone, time, latest);
    return { type, name, number, status, payload, player, date: new Date(latest).toISOString() };
  });
  return {
    id,
    records,
    placeOf: (number) => byNumber.get(number)?.place,
    assumedUtc: !timeZone && readings.some(({ zoned }) => !zoned),
  };
}

function readRows(text: string, onRow: (row: FileRow) => void): void {
  const json = findJson(text);
  // Whichever comes first, since a player's text inside JSON can look like a header.
  const header = findHeader(json < 0 ? text : text.slice(0, json));
  if (header) readCsvRows(text, header, onRow);
  else if (json >= 0) readJsonRows(text, json, onRow);
  else if (text.trim() !== "") {
    throw new BadFile(`This is neither JSON nor a table under a header that names ${FIELDS.join(", ")}.`);
  }
}

/** The same row twice is harmless, as when pages overlap. */
function checkRepeat(reading: Reading, place: string, earlier: Placed): void {
  if (difference(reading, earlier.reading, "")) {
    throw badAt(
      place,
      `record ${reading.number} is in ${earlier.place} too, and the two differ. Remove one.`,
    );
  }
}
