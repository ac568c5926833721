// For the site and the command. It stays out of the client's `index.ts`, so that the client needs no CSV library.

import { LEAGUE_LIMITS, LIMITS, teamAmong } from "../../match/index.ts";
import { kindOf, mayHoldAddress, partAddress } from "./cells.ts";
import type { Role } from "./columns.ts";
import { type Chosen, type Laid, layOut } from "./layout.ts";
import type { Row } from "./sheet.ts";

export { ROLES, type Role, widthOf } from "./columns.ts";
export type { Chosen, Layout } from "./layout.ts";

export interface PastedName {
  /** From 1. */
  line: number;
  name: string;
  team?: string;
  /** For the organiser alone. It is never sent to the server. */
  address?: string;
}

/** What stops a list from being used. `text` is what is at fault there. */
export type NamesProblem = { line: number; text: string } & (
  | {
      code:
        | "too-long"
        | "no-name"
        | "no-team"
        | "extra-column"
        | "open-quote"
        | "too-many"
        | "unreadable"
        | "not-a-name"
        | "address";
    }
  | { code: "repeated"; first: number }
);

export interface PastedNames extends Pick<Laid, "rows" | "layout" | "doubts" | "mayBeWhole"> {
  entrants: PastedName[];
  problems: NamesProblem[];
  /** The lines taken for a title, a header or a total. */
  skipped: number[];
}

const LIST_MARK = /^(\d+[.)] ?(?=\p{L})|\d+[.)]( |$)|[-–—•*] )/u;
const TOTAL = /^((grand |sub)?total|итого|всего)(?!\s*\p{L})/iu;

/**
 * Reads names as people paste them: one a line, or a sheet's columns. What isn't `chosen` of its layout is guessed.
 * With `needTeams`, a name without a team is a problem.
 *
 * @example
 * const { entrants, problems, doubts } = readNames("Name\tTeam\nAnn\tSales\nBob\tSupport");
 */
export function readNames(
  text: string,
  { needTeams = false, ...chosen }: Chosen & { needTeams?: boolean } = {},
): PastedNames {
  const { unclosed, ...laid } = layOut(text, chosen);
  const { firstLine, columns } = laid.layout;
  const above = laid.rows.filter(({ line }) => line < firstLine);
  const header = above.at(-1)?.cells ?? [];
  const problems: NamesProblem[] = unclosed.map((one) => ({ code: "open-quote", ...one }));
  const skipped = above.map(({ line }) => line);
  const people: Person[] = [];
  for (const row of laid.rows.slice(above.length)) {
    const { line, cells } = row;
    const extra = cells.slice(columns.length).find((cell) => partAddress(cell).text);
    if (`${cells}` === `${header}` || isTotal(row)) skipped.push(line);
    else if (extra) problems.push({ code: "extra-column", line, text: extra });
    else people.push(...peopleIn(row, columns, header));
  }

  const entrants: PastedName[] = [];
  const hasWords = people.some(({ name }) => kindOf(name) === "text");
  for (const { line, name, address, source, ...person } of people.sort((a, b) => a.column - b.column)) {
    if (entrants.length === LEAGUE_LIMITS.entrantsPerLeague) {
      problems.push({ code: "too-many", line, text: name });
      break;
    }
    const team = teamAmong(entrants, person.team);
    const long = [name, team].find((cell) => [...cell].length > LIMITS.nameLength);
    const twin = entrants.find(
      (other) => other.name.toLowerCase() === name.toLowerCase() && (other.team ?? "") === team,
    );
    if (/[\p{Cc}\ufffd]/u.test(name + team)) problems.push({ code: "unreadable", line, text: name });
    else if (!name) problems.push({ code: "no-name", line, text: source });
    else if ([name, team].some(mayHoldAddress))
      problems.push({ code: "address", line, text: [name, team].find(mayHoldAddress) ?? "" });
    else if (long) problems.push({ code: "too-long", line, text: long });
    else if (/:( |$)/.test(name) || (hasWords && kindOf(name) === "figure"))
      problems.push({ code: "not-a-name", line, text: name });
    else if (twin) problems.push({ code: "repeated", line, text: name, first: twin.line });
    else if (needTeams && !team) problems.push({ code: "no-team", line, text: name });
    else entrants.push({ line, name, ...(team && { team }), ...(address && { address }) });
  }
  return { ...laid, entrants, problems: problems.sort((a, b) => a.line - b.line), skipped };
}

/** A company may be called Total. */
function isTotal({ cells }: Row): boolean {
  const [first = "", ...others] = cells.filter(Boolean);
  return TOTAL.test(first) && others.every((cell) => kindOf(cell) !== "text");
}

interface Person {
  line: number;
  column: number;
  name: string;
  team: string;
  address: string | undefined;
  /** What the row holds, to point at if it has no name. */
  source: string;
}

/** An address is taken out of every cell, whatever its column was said to be. */
function peopleIn({ line, cells }: Row, columns: Role[], header: string[]): Person[] {
  const indicesOf = (role: Role): number[] => columns.flatMap((one, index) => (one === role ? index : []));
  const textIn = (row: string[], indices: number[]): string =>
    indices.flatMap((index) => partAddress(row[index] ?? "").text || []).join(" ");
  function person(column: number, names: number[], team: string, addresses: number[]): Person {
    const address = [...names, ...addresses]
      .map((index) => partAddress(cells[index] ?? "").address)
      .find(Boolean);
    const name = textIn(cells, names).replace(LIST_MARK, "");
    return { line, column, name, team, address, source: address ?? cells.find(Boolean) ?? "" };
  }
  if (columns.includes("members"))
    return indicesOf("members").flatMap((index) =>
      cells[index]
        ? person(index, [index], textIn(header, [index]), columns[index + 1] === "email" ? [index + 1] : [])
        : [],
    );
  const one = person(0, indicesOf("name"), textIn(cells, indicesOf("team")), [
    ...indicesOf("email"),
    ...indicesOf("team"),
    columns.length,
  ]);
  // A numbered row that was never filled in.
  return !one.name && cells.every((cell) => ["empty", "number"].includes(kindOf(cell))) ? [] : [one];
}

/** Whether team against team is likely to be what is wanted. */
export function hasTwoTeams(entrants: PastedName[]): boolean {
  return entrants.every(({ team }) => team) && new Set(entrants.map(({ team }) => team)).size === 2;
}
