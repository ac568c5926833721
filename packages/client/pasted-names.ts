// The build for browsers runs in Node too.
import { CsvError, parse } from "csv-parse/browser/esm/sync";
import { isBlank, LEAGUE_LIMITS, LIMITS, teamAmong } from "../match/index.ts";

// For the site and the command. It stays out of `index.ts`, so that the client needs no CSV library.

export interface PastedName {
  /** From 1. */
  line: number;
  name: string;
  team?: string;
}

/** What stops a list from being used. `text` is what is at fault there. */
export type NamesProblem = { line: number; text: string } & (
  | { code: "too-long" | "no-name" | "no-team" | "extra-column" | "open-quote" | "too-many" | "unreadable" }
  | { code: "repeated"; first: number }
);

export interface PastedNames {
  entrants: PastedName[];
  problems: NamesProblem[];
  /** The lines taken for a header, or for a title above it. */
  skipped: number[];
}

interface Row {
  line: number;
  cells: string[];
}

const SEPARATORS = ["\t", ";", "|", ",", " — ", " – ", " - "];
const SEPARATOR_HINT = /^sep=(.)$/im;
const WHOLE_NAME =
  /^(((full|player|display)[ _]?)?names?|(player|entrant|participant|employee|member)s?|person|people|nick(name)?|ф\.? ?и\.? ?о\.?|имена|(игрок|участник|сотрудник)и?|ник|фамилия,? (и )?имя( отчество)?|имя (и )?фамилия|имя (игрока|участника)):?$/i;
const NAME_PART = /^((first|last|given|family)[ _]?name|surname|имя|фамилия|отчество):?$/i;
const TEAM =
  /^(team([ _]?name)?|teams|club|company|organi[sz]ation|department|dept\.?|division|office|branch|group|school|class|офис|филиал|департамент|команда|клуб|компания|организация|отдел|подразделение|группа|школа|класс):?$/i;
const NUMBER_HEADING = /^(#|№( ?п\/?п)?|n|no\.?|number|id|номер|)$/i;
const NUMBER = /^[#№]? ?\d+([.)]|[.,]0+)?$/;
const LIST_MARK = /^(\d+[.)] ?(?=\p{L})|\d+[.)] |[-–—•*] )/u;
const RULE = /^:?-{3,}:?$/;

/**
 * Reads names as people paste them: one a line, or columns of a name and a team, with or without a header and numbers.
 * With `needTeams`, a name without a team is a problem.
 *
 * @example
 * const { entrants, problems } = readNames("Name\tTeam\nAnn\tSales\nBob\tSupport");
 */
export function readNames(text: string, { needTeams = false } = {}): PastedNames {
  const { rows, problems } = rowsOf(text);
  const headerAt = rows.slice(0, 5).findIndex(isHeader(rows));
  const body = rows.slice(headerAt + 1);
  const header = rows[headerAt]?.cells.join();
  const columns = header === undefined ? columnsOf(body) : columnsNamed(rows[headerAt]?.cells ?? []);
  const entrants: PastedName[] = [];
  const skipped = rows.slice(0, headerAt + 1).map(({ line }) => line);

  for (const { line, cells } of body) {
    if (cells.join() === header) {
      skipped.push(line);
      continue;
    }
    const name = columns.name
      .flatMap((index) => cells[index] || [])
      .join(" ")
      .replace(LIST_MARK, "");
    const team = teamAmong(entrants, cells[columns.team] ?? "");
    const extra = cells.slice(columns.end).find(Boolean);
    const long = [name, team].find((cell) => [...cell].length > LIMITS.nameLength);
    const twin = entrants.find(
      (other) => other.name.toLowerCase() === name.toLowerCase() && (other.team ?? "") === team,
    );
    // A numbered row that was never filled in.
    if (!name && cells.every((cell) => !cell || NUMBER.test(cell))) continue;
    if (entrants.length === LEAGUE_LIMITS.entrantsPerLeague) {
      problems.push({ code: "too-many", line, text: name });
      break;
    }
    if (/[\p{Cc}\ufffd]/u.test(name + team)) problems.push({ code: "unreadable", line, text: name });
    else if (extra) problems.push({ code: "extra-column", line, text: extra });
    else if (!name) problems.push({ code: "no-name", line, text: cells.find(Boolean) ?? "" });
    else if (long) problems.push({ code: "too-long", line, text: long });
    else if (twin) problems.push({ code: "repeated", line, text: name, first: twin.line });
    else if (needTeams && !team) problems.push({ code: "no-team", line, text: name });
    else entrants.push({ line, name, ...(team && { team }) });
  }
  return { entrants, problems: problems.sort((a, b) => a.line - b.line), skipped };
}

/** True if no two people share a team, which is how a sheet with a column for each team reads. */
export function hasOnlyTeamsOfOne(entrants: PastedName[]): boolean {
  return entrants.length > 2 && new Set(entrants.flatMap(({ team }) => team ?? [])).size === entrants.length;
}

/** The rows that hold anything. A lone line is a list of names. */
function rowsOf(pasted: string): { rows: Row[]; problems: NamesProblem[] } {
  const lines = pasted.replace(/\r\n?/g, "\n").replace(/[\uFEFF\u200B]/g, "");
  const text = lines.replace(SEPARATOR_HINT, "");
  const delimiter = SEPARATOR_HINT.exec(lines)?.[1] ?? separatorOf(text);
  const rows: Row[] = [];
  const problems: NamesProblem[] = [];
  // The parser counts the empty lines, and `filled` the others before the next row.
  let filled = 0;
  const sources = text.split("\n");
  const badQuotes = (line: number): number =>
    problems.push({ code: "open-quote", line, text: sources[line - 1] ?? "" });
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
        const cells = data.map((cell) => (isBlank(cell) ? "" : cell.normalize().replace(/\s+/g, " ").trim()));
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
  const [only] = rows.length === 1 ? rows : [];
  if (!only || only.cells.some(isNameHeading)) return { rows, problems };
  return { rows: only.cells.filter(Boolean).map((cell) => ({ line: only.line, cells: [cell] })), problems };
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

function isNameHeading(cell: string): boolean {
  return WHOLE_NAME.test(cell) || NAME_PART.test(cell);
}

/** Below the first row, a header must be wider than the titles above it, or it may be someone called Nick. */
function isHeader(rows: Row[]): (row: Row, index: number) => boolean {
  const filled = ({ cells }: Row): string[] => cells.filter(Boolean);
  return (row, index) => {
    const headings = filled(row).filter(
      (cell) => isNameHeading(cell) || TEAM.test(cell) || NUMBER_HEADING.test(cell),
    );
    const [heading] = headings.filter(isNameHeading);
    if (!heading || (headings.length === 1 && /^(nick|ник)$/i.test(heading))) return false;
    return rows.slice(0, index).every((above) => filled(above).length < filled(row).length);
  };
}

interface Columns {
  name: number[];
  team: number;
  /** The first column that must be empty. */
  end: number;
}

/** Under a header, any other column is passed over. */
function columnsNamed(header: string[]): Columns {
  const parts = header.flatMap((cell, index) => (NAME_PART.test(cell) ? [index] : []));
  const whole = header.findIndex((cell) => WHOLE_NAME.test(cell));
  const surnamed = /^name$/i.test(header[whole] ?? "") && parts.length === 1;
  const name = whole < 0 ? parts : surnamed ? [whole, ...parts].sort((a, b) => a - b) : [whole];
  return { name, team: header.findIndex((cell) => TEAM.test(cell)), end: header.length };
}

/** With no header: the name and then the team, after any columns that are empty or only count. */
function columnsOf(rows: Row[]): Columns {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const indices = Array.from({ length: width }, (_, index) => index);
  const has = (index: number, test: (cell: string) => boolean): boolean =>
    rows.some(({ cells }) => cells[index] && test(cells[index]));
  const used = indices.filter((index) => has(index, () => true));
  const name = used.find((index) => has(index, (cell) => !NUMBER.test(cell))) ?? used[0] ?? 0;
  const team = used.find((index) => index > name) ?? width;
  return { name: [name], team, end: team + 1 };
}
