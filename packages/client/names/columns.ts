// A guess at what each column is.

import { type Kind, kindOf, looksLikeFullName } from "./cells.ts";
import { type Heading, headingOf, isFullName } from "./headings.ts";
import type { Row } from "./sheet.ts";

/** Several `name` columns are joined. `members` is a team's people, under the team's name. */
export const ROLES = ["name", "team", "members", "email", "skip"] as const;
export type Role = (typeof ROLES)[number];

export interface Columns {
  columns: Role[];
  sure: boolean;
  /** Whether the first row, though it has no known heading, may be a header. */
  mayBeHeaded?: boolean;
}

interface Column {
  index: number;
  /** What most of its filled cells are. */
  kind: Kind;
  values: string[];
  /** Whether its values come again, as teams do and names don't. */
  repeats: boolean;
}

export function widthOf(rows: Row[]): number {
  return rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
}

function columnsIn(rows: Row[], width: number): Column[] {
  return Array.from({ length: width }, (_, index) => {
    const values = rows.flatMap(({ cells }) => cells[index]?.toLowerCase() || []);
    const kinds = values.map(kindOf);
    const share = (kind: Kind): number => kinds.filter((one) => one === kind).length;
    const [kind = "empty"] = (["text", "address", "figure", "number"] as const)
      .filter(share)
      .sort((a, b) => share(b) - share(a));
    return {
      index,
      kind,
      values,
      repeats: values.length > 0 && 4 * new Set(values).size <= 3 * values.length,
    };
  });
}

/** The first column of addresses is the people's own. */
function withRoles(
  all: Column[],
  names: (Column | undefined)[],
  team?: Column,
  named: Role = "name",
): Role[] {
  const email = all.find(({ kind }) => kind === "address");
  return all.map((one) =>
    one === email ? "email" : names.includes(one) ? named : one === team ? "team" : "skip",
  );
}

export function guessUnderHeader(header: string[], body: Row[]): Columns {
  const all = columnsIn(body, header.length);
  const headed = (...headings: Heading[]): Column[] =>
    all.filter(
      ({ index, kind }) =>
        kind !== "address" && kind !== "figure" && headings.includes(headingOf(header[index])),
    );
  const firstOf = (...headings: Heading[]): Column[] =>
    headings.map((one) => headed(one)).find(({ length }) => length) ?? [];
  const [parts, unknown] = [headed("part"), headed(null).filter(({ kind }) => kind === "text")];
  const [whole] =
    parts.length > 1
      ? headed("name")
      : firstOf("name", "of name", ...(parts.length > 0 ? [] : ["nick" as const]));
  const isComplete = !!whole && (parts.length > 1 || isFullName(header[whole.index]));
  const names = isComplete ? [whole] : [whole ?? [], parts].flat();
  const guessedName = names.length > 0 ? undefined : (unknown.find(({ repeats }) => !repeats) ?? unknown[0]);
  const rest = unknown.filter((one) => one !== guessedName);
  const unused = headed("name", "of name").filter(
    (one) => !names.includes(one) && (!isComplete || isFullName(header[one.index])),
  );
  const mayLackAPart = !whole && parts.length === 1 && rest.some(({ repeats }) => !repeats);
  const isNameClear = guessedName
    ? rest.length === 0
    : names.length > 0 && unused.length === 0 && !mayLackAPart;
  // A form may ask for anything, so a column that only looks like teams isn't published unasked.
  const [teams, likely] = [firstOf("team", "group"), headed("of team")];
  const isTeamClear = teams.length === 1 || teams.length + likely.length + rest.length === 0;
  const team = teams[0] ?? [...likely, ...rest].find(({ repeats }) => repeats);
  return { columns: withRoles(all, [...names, guessedName], team), sure: isTeamClear && isNameClear };
}

export function guessByCells(rows: Row[]): Columns {
  const guess = guessRoles(rows);
  const [top, ...others] = rows.map(({ cells }) => looksLikeFullName(cells[guess.columns.indexOf("name")]));
  return !top && others.length > 2 && others.every(Boolean) ? { ...guess, mayBeHeaded: true } : guess;
}

function guessRoles(rows: Row[]): Columns {
  const all = columnsIn(rows, widthOf(rows));
  const texts = all.filter(({ kind }) => kind === "text");
  const [first = all.find(({ kind }) => kind === "number"), second] = texts;
  if (!first || !second) {
    const numbers = all.find(({ index, kind }) => kind === "number" && index > (first?.index ?? 0));
    return { columns: withRoles(all, [first], numbers?.repeats ? numbers : undefined), sure: !numbers };
  }
  // Addresses or phones, with "none" for most, look like teams.
  const sure =
    texts.length === 2 && second.values.every((value) => ["text", "number"].includes(kindOf(value)));
  const team = texts.slice(1).find(({ repeats }) => repeats);
  if (team) {
    const [top, ...others] = team.values;
    const isAlone = (value = ""): boolean => team.values.indexOf(value) === team.values.lastIndexOf(value);
    const mayBeHeaded = others.length > 3 && isAlone(top) && !others.some(isAlone);
    return { columns: withRoles(all, texts.slice(0, texts.indexOf(team)), team), sure, mayBeHeaded };
  }
  const [top, ...below] = rows;
  const areFull = (some: Row[], { index }: Column): boolean =>
    some.every(({ cells }) => !cells[index] || looksLikeFullName(cells[index]));
  const areNamesFirst = areFull(rows, first) && !areFull(below, second);
  if (first.repeats)
    return {
      columns: areNamesFirst ? withRoles(all, [first], second) : withRoles(all, [second], first),
      sure: false,
    };

  // Nothing repeats: either no two share a team, or each column is one.
  const heads = texts.map(({ index }) => top?.cells[index] ?? "");
  const areTeams =
    heads.every((cell) => headingOf(cell) === "of team") ||
    (texts.every((one) => areFull(below, one)) && !heads.some(looksLikeFullName) && heads.every(Boolean));
  const arePeople = rows.length < 3 || second.values.length < 2 || areNamesFirst;
  const areAllPeople = texts.every((one) => areFull(rows, one)) && !second.values.some(headingOf);
  if (arePeople && !areTeams)
    return { columns: withRoles(all, [first], second), sure: sure && !areAllPeople };
  return { columns: withRoles(all, texts, undefined, "members"), sure: areTeams };
}
