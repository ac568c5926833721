import { decode, requireSure } from "../../../archive/index.ts";
import {
  type Chosen,
  type NamesProblem,
  type PastedName,
  type PastedNames,
  readNames,
} from "../../../client/names/index.ts";
import { LEAGUE_LIMITS, LIMITS } from "../../../match/index.ts";
import { Failure } from "../../failure.ts";
import { bytesOf } from "../files/bytes.ts";
import { warn } from "../playing/output.ts";
import { named } from "./words.ts";

const MOST_BYTES = 1_000_000;
const MOST_TOLD = 10;
const MOST_SHOWN = 6;

export interface NamesFlags extends Chosen {
  encoding?: string;
}

export async function readNamesFile(
  path: string,
  needTeams: boolean,
  { encoding: given, wholeLines, firstLine, columns }: NamesFlags,
): Promise<PastedName[]> {
  const bytes = await bytesOf(path);
  if (bytes.length > MOST_BYTES)
    throw new Failure(`${path} is over 1 MB, which is too long for a list of names.`);
  const { text, encoding } = requireSure(decode(bytes, given));
  if (encoding !== "utf-8") warn(`The names were read as ${encoding}. If they look wrong, give --encoding.`);
  const read = readNames(text, { needTeams, wholeLines, firstLine, columns });
  const { entrants, problems, skipped, doubts } = read;
  if (doubts.length > 0) throw unsure(read);
  for (const problem of problems.slice(0, MOST_TOLD)) warn(`Line ${problem.line}: ${explain(problem)}`);
  if (problems.length > 0) throw new Failure("Nothing was made. Put the list right, and try again.");
  if (entrants.length === 0) throw new Failure(`There are no names in ${path}.`);
  if (skipped.length > 0) warn(`Line ${skipped.join(" and ")} was taken for a heading or a total.`);
  return entrants;
}

const DOUBTS = {
  columns: "what each column is",
  firstLine: "on which line the people start",
  wholeLines: "whether its commas part a name from a team",
};

function unsure({ doubts, layout, rows, entrants }: PastedNames): Failure {
  const { wholeLines, firstLine, columns } = layout;
  warn("The list begins:");
  for (const { line, cells } of rows.slice(0, MOST_SHOWN))
    warn(`  ${line}: ${cells.map((cell) => cell.slice(0, LIMITS.nameLength)).join(" | ")}`);
  const more = entrants.length > MOST_SHOWN ? `; and ${entrants.length - MOST_SHOWN} more` : "";
  warn(`The best guess reads: ${entrants.slice(0, MOST_SHOWN).map(named).join("; ") || "nobody"}${more}`);
  const flags = `${wholeLines ? "--whole-lines" : `--columns ${columns}`} --first-line ${firstLine}`;
  return new Failure(
    `Nothing was made, since the list doesn't show ${doubts.map((doubt) => DOUBTS[doubt]).join(" or ")}. If the guess is right, add ${flags}. A column is name, team, email, skip, or members for a team's people under its name.`,
  );
}

function explain(problem: NamesProblem): string {
  const text = `"${problem.text.slice(0, 2 * LIMITS.nameLength)}"`;
  switch (problem.code) {
    case "repeated":
      return `${text} is on line ${problem.first} too. Remove one, or tell them apart.`;
    case "too-long":
      return `${text} is over ${LIMITS.nameLength} characters.`;
    case "no-name":
      return `There is no name beside ${text}. Add one, or remove it.`;
    case "no-team":
      return `${text} has no team. Put it in a column, and name that with --columns.`;
    case "extra-column":
      return `${text} is in a column too many. Put a name that has a comma in quotes, or name every column with --columns.`;
    case "not-a-name":
      return `${text} isn't a name. Remove it, or check --columns and --first-line.`;
    case "address":
      return `${text} may hold a mistyped mail address, which everyone would see. Put it right, or remove it.`;
    case "open-quote":
      return `The quotes in ${text} don't pair up.`;
    case "too-many":
      return `A league has at most ${LEAGUE_LIMITS.entrantsPerLeague} entrants.`;
    case "unreadable":
      return `${text} has characters that aren't text. Check the file's encoding.`;
  }
}
