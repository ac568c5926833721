import { CsvError, type Options, parse } from "csv-parse/sync";
import { MAX_ENTRY_BYTES, MAX_NUMBER } from "../../log/record.ts";
import { FIELDS, RUSSIAN_FIELDS } from "../../match/index.ts";
import { badAt, type FileRow } from "./bad-file.ts";
import { fieldNamed } from "./cells.ts";

/** How far down a header may be. */
const HEAD = { lines: 100, characters: 65_536 };
/** A line with this many of the seven names is meant as the header. */
const FEWEST_NAMES = 3;
/** A record at its largest, with every character of it escaped. */
const LONGEST_ROW = 8 * MAX_ENTRY_BYTES;
/** More than a sheet has. The rest of a longer row counts as one cell, and so against `LONGEST_ROW`. */
const MOST_COLUMNS = 20_000;
/** Room for a full log with an empty row after each record. */
const MOST_ROWS = 2 * MAX_NUMBER;

/** Spreadsheets leave the quotes of a JSON cell as they are when they copy it as text. */
const LENIENT: Options = { relax_quotes: true, relax_column_count: true, trim: true, record_delimiter: "\n" };

export interface Header {
  names: string[];
  delimiter: string;
  /** Its own row, from 1. */
  row: number;
  /** Where it starts in the text. */
  offset: number;
}

/**
 * The line that names the columns, below any title, or null if this isn't such a table. The separator is the one
 * that yields those names: a count of characters would be misled by the commas in payloads.
 */
export function findHeader(text: string): Header | null {
  const lines = text.slice(0, HEAD.characters).split("\n", HEAD.lines);
  const declared = /^"?sep=(.)/i.exec(lines[0] ?? "")?.[1];
  const delimiters = [...(declared ? [declared] : []), ",", ";", "\t", "|"];
  let best: Header = { names: [], delimiter: "", row: 0, offset: 0 };
  let offset = 0;
  for (const [index, line] of lines.entries()) {
    for (const delimiter of delimiters) {
      const names = cellsOf(line, delimiter);
      if (knownIn(names) > knownIn(best.names)) best = { names, delimiter, row: index + 1, offset };
      if (knownIn(names) === FIELDS.length) return best;
    }
    offset += line.length + 1;
  }
  if (knownIn(best.names) < FEWEST_NAMES) return null;
  const found = best.names.map(fieldNamed);
  const missing = FIELDS.filter((field) => !found.includes(field));
  const names = missing.map((field) => `${field} (${RUSSIAN_FIELDS[field]})`).join(", ");
  throw badAt(`row ${best.row}`, `the header has no column for ${names}.`);
}

/** Hands over each row below the header that isn't empty, or a header again. */
export function readCsvRows(text: string, header: Header, onRow: (row: FileRow) => void): void {
  const { names, delimiter, offset } = header;
  try {
    parse(text.slice(offset), {
      ...LENIENT,
      delimiter,
      skip_empty_lines: true,
      max_record_size: LONGEST_ROW,
      ignore_last_delimiters: MOST_COLUMNS,
      on_record(values: string[], { records, empty_lines }): null {
        const place = `row ${header.row - 1 + records + empty_lines}`;
        if (records > MOST_ROWS)
          throw badAt(place, "the file has more rows than any log. Split it between matches.");
        const cells = names.map((name, index): [string, string] => [name, values[index] ?? ""]);
        const isFiller = cells.every(([name, value]) => !value || !fieldNamed(name));
        if (!isFiller && knownIn(values) < FIELDS.length) onRow({ place, cells });
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const place = `row ${header.row + Number(error.records) + Number(error.empty_lines)}`;
    if (error.code === "CSV_MAX_RECORD_SIZE") throw badAt(place, "it is longer than any record.");
    throw badAt(place, "a cell's quotes don't pair up. The file may have been cut short.");
  }
}

function cellsOf(line: string, delimiter: string): string[] {
  if (!line.includes(delimiter)) return [];
  try {
    return parse(line, { ...LENIENT, delimiter })[0] ?? [];
  } catch {
    // A title is free text.
    return [];
  }
}

function knownIn(names: string[]): number {
  return new Set(names.flatMap((name) => fieldNamed(name) ?? [])).size;
}
