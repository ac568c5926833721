// The build for browsers runs in Node too.
import { CsvError, parse } from "csv-parse/browser/esm/sync";
import { isBlank } from "../../match/index.ts";
import { kindOf } from "./cells.ts";
import { headingOf, NAMING } from "./headings.ts";

export interface Row {
  /** From 1. */
  line: number;
  cells: string[];
}

/** The rows that hold anything. */
export interface Sheet {
  rows: Row[];
  /** The lines whose quotes don't pair up. */
  unclosed: { line: number; text: string }[];
  /** Whether what parted the cells is also written within names, as a comma is. */
  mayBeWhole: boolean;
}

const SEPARATORS = ["\t", ";", "|", ",", " — ", " – ", " - "];
/** Far more than a name and an address. It bounds the work of matching a cell. */
const LONGEST_CELL = 500;
/** More than a league has entrants, so that a longer line of names is still refused. */
const MOST_CELLS = 1_000;
const SEPARATOR_HINT = /^sep=(.)$/im;
/** Of Markdown: the line under a table's header, or a code fence. */
const RULE = /^(:?-{3,}:?|```\w*)$/;
/** The comma of "Bob Ray, Jr." parts nothing. It is set aside as a private character. */
const SUFFIX = /,(?= (Jr|Sr|II|III|IV|Ph\.?D|MD|MBA|Esq|мл|ст)\.?(?![\p{L}\d]))/gu;
const OWN_COMMA = "\ue000";
const RECIPIENT = /[^\s;,@][^\t@;]{0,200}@[^\s;,]+/g;
/** Beside others, one may have no address. */
const ANY_RECIPIENT = new RegExp(`${RECIPIENT.source}|[^\\s;,@][^\\t@;]{0,200}(?=;|$)`, "g");

export function sheetOf(pasted: string, wholeLines = false): Sheet {
  const lines = pasted.replace(/\r\n?/g, "\n").replace(/[\uFEFF\u200B]/g, "");
  const text = lines.replace(SEPARATOR_HINT, "").replace(SUFFIX, OWN_COMMA);
  const recipients = recipientsIn(text);
  if (recipients) return { rows: recipients, unclosed: [], mayBeWhole: false };
  const delimiter = wholeLines ? "\0" : (SEPARATOR_HINT.exec(lines)?.[1] ?? separatorOf(text));
  const { rows, unclosed } = parsed(text, delimiter);
  const [only] = rows.length === 1 ? rows : [];
  const isList =
    only && !only.cells.some((cell) => NAMING.includes(headingOf(cell)) || kindOf(cell) === "address");
  return {
    // A lone line is a list of names.
    rows: isList ? only.cells.filter(Boolean).map((cell) => ({ line: only.line, cells: [cell] })) : rows,
    unclosed,
    mayBeWhole: !"\t;|".includes(delimiter),
  };
}

/** A mail's list of recipients, which has several to a line or their names in quotes. Null for anything else. */
function recipientsIn(text: string): Row[] | null {
  if (!/>[^\t\n]*<.*@|>\s*[;,] *[^\s;,]+@|@\S* ?[;,][^\t\n]*<.*@|" <\S+@/.test(text.slice(0, 2_000)))
    return null;
  const rows: Row[] = [];
  for (const [index, line] of text
    .replace(/^ *(to|b?cc|кому|копия):/gim, "")
    .split("\n")
    .entries()) {
    const pattern = /@.*@/.test(line) ? ANY_RECIPIENT : RECIPIENT;
    if (/[^\s;,]/.test(line.replace(pattern, ""))) return null;
    rows.push(...(line.match(pattern) ?? []).map((cell) => ({ line: index + 1, cells: [tidy(cell)] })));
  }
  return rows;
}

function tidy(cell: string): string {
  return isBlank(cell)
    ? ""
    : cell.normalize().replaceAll(OWN_COMMA, ",").replace(/\s+/g, " ").trim().slice(0, LONGEST_CELL);
}

function parsed(text: string, delimiter: string): Omit<Sheet, "mayBeWhole"> {
  const [rows, unclosed]: [Row[], Sheet["unclosed"]] = [[], []];
  // The parser counts the empty lines, and `filled` the others before the next row.
  let filled = 0;
  const sources = text.split("\n");
  const badQuotes = (line: number): number => unclosed.push({ line, text: sources[line - 1] ?? "" });
  try {
    // After a closing quote, `rtrim` takes only plain spaces.
    parse(text.replace(/[^\S\t\n]/g, " "), {
      delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      rtrim: true,
      skip_empty_lines: true,
      on_record(data: string[], { lines, empty_lines }): null {
        const line = filled + empty_lines + 1;
        const source = sources[line - 1] ?? "";
        const cells = data.slice(0, MOST_CELLS).map(tidy);
        // A quote that opens a cell and doesn't close it is left in, and may have swallowed some lines.
        if (data.some((cell) => cell.startsWith('"')) && !source.includes('"""')) badQuotes(line);
        else if (cells.some((cell) => cell && !RULE.test(cell))) rows.push({ line, cells });
        filled = lines - empty_lines;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    badQuotes(filled + Number(error.empty_lines) + 1);
  }
  return { rows, unclosed };
}

/** The first that is on many lines, so that "Lee, Ann" stays whole beside a tab, and one stray tab changes nothing. */
function separatorOf(text: string): string {
  const lines = text
    .replace(/"[^"\n]*"/g, "_")
    .split("\n")
    .map((line) => line.trim());
  const counts = SEPARATORS.map((one) => lines.filter((line) => line.includes(one)).length);
  return SEPARATORS[counts.findIndex((count) => 2 * count >= Math.max(...counts))] ?? "\t";
}
