import { decode, requireSure } from "../../../archive/index.ts";
import {
  hasOnlyTeamsOfOne,
  type NamesProblem,
  type PastedName,
  readNames,
} from "../../../client/pasted-names.ts";
import { LEAGUE_LIMITS, LIMITS } from "../../../match/index.ts";
import { Failure } from "../../failure.ts";
import { bytesOf } from "../files/check.ts";
import { warn } from "../playing/output.ts";

const MOST_BYTES = 1_000_000;
const MOST_TOLD = 10;

export async function readNamesFile(path: string, needTeams: boolean, given?: string): Promise<PastedName[]> {
  const bytes = await bytesOf(path);
  if (bytes.length > MOST_BYTES)
    throw new Failure(`${path} is over 1 MB, which is too long for a list of names.`);
  const { text, encoding } = requireSure(decode(bytes, given));
  if (encoding !== "utf-8") warn(`The names were read as ${encoding}. If they look wrong, give --encoding.`);
  const { entrants, problems, skipped } = readNames(text, { needTeams });
  for (const problem of problems.slice(0, MOST_TOLD)) warn(`Line ${problem.line}: ${explain(problem)}`);
  if (problems.length > 0) throw new Failure("Nothing was made. Put the list right, and try again.");
  if (entrants.length === 0) throw new Failure(`There are no names in ${path}.`);
  if (skipped.length > 0) warn(`Line ${skipped.join(" and ")} was taken for a heading.`);
  if (hasOnlyTeamsOfOne(entrants))
    warn(
      "Every team has one person. If each column is a team, give one person a line: the name, then the team.",
    );
  return entrants;
}

function explain(problem: NamesProblem): string {
  const text = `"${problem.text.slice(0, 2 * LIMITS.nameLength)}"`;
  switch (problem.code) {
    case "repeated":
      return `${text} is on line ${problem.first} too. Remove one, or tell them apart.`;
    case "too-long":
      return `${text} is over ${LIMITS.nameLength} characters.`;
    case "no-name":
      return `There is no name beside ${text}.`;
    case "no-team":
      return `${text} has no team. Put it in a second column. Under a header row, head it Team.`;
    case "extra-column":
      return `${text} is in a column too many. Keep a name and a team, or head their columns Name and Team.`;
    case "open-quote":
      return `The quotes in ${text} don't pair up.`;
    case "too-many":
      return `A league has at most ${LEAGUE_LIMITS.entrantsPerLeague} entrants.`;
    case "unreadable":
      return `${text} has characters that aren't text. Check the file's encoding.`;
  }
}
