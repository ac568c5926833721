import type { LogRecord } from "../../log/record.ts";
import { FIELDS, type Field, RUSSIAN_FIELDS, RUSSIAN_STATUSES } from "./names.ts";

export const FILE_FORMATS = ["jsonl", "csv"] as const;
export const DIALECTS = ["1c"] as const;

export interface FileStyle {
  /** JSON Lines by default, but CSV in the 1C dialect. */
  format?: (typeof FILE_FORMATS)[number] | undefined;
  dialect?: (typeof DIALECTS)[number] | undefined;
}

/** A file is its `head` and then a line for each record. */
export interface FileWriter {
  name: string;
  mediaType: string;
  head: string;
  line(record: LogRecord): string;
}

/** Whether a format is one of the log's, and not a game's own. */
export function isLogFormat(format: string): format is (typeof FILE_FORMATS)[number] {
  return FILE_FORMATS.some((known) => known === format);
}

export function fileName(id: string, format: string, dialect?: string): string {
  return `turnlog-${id}${dialect ? `-${dialect}` : ""}.${format}`;
}

export const BYTE_ORDER_MARK = "\uFEFF";
const RUSSIAN_STATUS = new Map(Object.entries(RUSSIAN_STATUSES));

const JSON_STRING = /"(?:[^"\\]|\\.)*"/g;
/** JSON leaves these as they are, though terminals obey some and editors break lines at others. */
const UNPRINTABLE = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069\ufffd]/g;
export const FORMULA_SIGN = /[-=+@＝＋－＠]/g;
/** A spreadsheet that expects the other separator ignores the quotes, and starts a cell at any comma or semicolon. */
const SIGN_AT_A_SPLIT = /([",;]\s*)([-=+@＝＋－＠])/g;
/** A longer cell may be cut anywhere: Excel's holds 32,767 characters, and quotes may count twice. */
const LONGEST_WHOLE_CELL = 16_000;
const PLAIN_CELL = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} .:-]*$/u;

/**
 * Writes the log of match `id` a record at a time.
 *
 * @example
 * const { name, mediaType, head, line } = fileWriter(id, { format: "csv" });
 * new File([head, ...records.map(line)], name, { type: mediaType });
 */
export function fileWriter(
  id: string,
  { dialect, format = dialect ? "csv" : "jsonl" }: FileStyle = {},
): FileWriter {
  const name = fileName(id, format, dialect);
  const mark = dialect ? BYTE_ORDER_MARK : "";
  const labelOf = (field: Field): string => (dialect ? RUSSIAN_FIELDS[field] : field);
  const contentOf = (record: LogRecord, field: Field): unknown =>
    (dialect && field === "status" && RUSSIAN_STATUS.get(record.status)) || record[field];

  if (format === "jsonl") {
    const line = (record: LogRecord): string =>
      `${inertJson(Object.fromEntries(FIELDS.map((field) => [labelOf(field), contentOf(record, field)])))}\n`;
    return { name, mediaType: "application/x-ndjson; charset=utf-8", head: mark, line };
  }
  const row = (values: unknown[]): string => `${values.map(cell).join(dialect ? ";" : ",")}\r\n`;
  return {
    name,
    mediaType: "text/csv; charset=utf-8",
    head: mark + row(FIELDS.map(labelOf)),
    line: (record) => row(FIELDS.map((field) => contentOf(record, field))),
  };
}

function cell(value: unknown): string {
  if (typeof value !== "object" && PLAIN_CELL.test(`${value}`)) {
    return `${value}`.endsWith(" ") ? `"${value}"` : `${value}`;
  }
  // Only a payload gets here, unless the log is damaged. Either way, the cell opens with a bracket.
  let json = inertJson(typeof value === "object" ? value : [value]);
  if (json.length > LONGEST_WHOLE_CELL)
    json = json.replace(JSON_STRING, (text) => text.replace(FORMULA_SIGN, escaped));
  return `"${json.replaceAll('"', '""')}"`;
}

/** JSON of the same value, with an escape in place of each character that could start a formula. */
function inertJson(value: unknown): string {
  return JSON.stringify(value)
    .replace(UNPRINTABLE, escaped)
    .replace(JSON_STRING, (text) => text.replace(SIGN_AT_A_SPLIT, (_, split, sign) => split + escaped(sign)));
}

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
