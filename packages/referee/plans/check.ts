import type { Search } from "../../games/helpers/search.ts";
import { canonicalJson, type Lines } from "../../match/index.ts";
import type { Catalog } from "../catalog.ts";
import { illegalAt, type Rehearsed, rehearseMove } from "../commands/rehearse.ts";
import { parseShape } from "../shape.ts";
import type { Snapshot } from "../storage/snapshot.ts";

const SEQUEL = "The plan is as it was.";

/** A position that some of the lines reach, and by each move's hash, where they go from it. */
interface Branch extends Rehearsed {
  path: string;
  next: Map<string, Branch>;
}

/** Plays each line in memory, and gives them as their moves would be recorded. */
export function* checkLines(catalog: Catalog, start: Snapshot, seat: number, lines: Lines): Search<Lines> {
  const root: Branch = { after: start, move: {}, path: "", next: new Map() };
  const checked: Lines = [];
  for (const [index, line] of lines.entries()) {
    let branch = root;
    const moves: object[] = [];
    for (const [at, sent] of line.entries()) {
      const [path, isReply] = [`lines.${index}.${at}`, at % 2 === 1];
      const [player = seat] = branch.after.match.turn;
      const move = parseShape(start.game.schemas.move, sent, path);
      if (branch.after.match.turn.length > 0 && (player === seat) !== isReply)
        throw illegalAt(path, `Turns must alternate, and seat ${player} moves again here.`, SEQUEL);
      const step =
        branch.next.get(canonicalJson(move)) ??
        rehearseMove(catalog, branch.after, { player, move, path, sequel: SEQUEL });
      const [key, [other]] = [canonicalJson(step.move), branch.next.values()];
      if (isReply && other && !branch.next.has(key))
        throw illegalAt(path, `It is a second reply to the position that ${other.path} answers.`, SEQUEL);
      const reached = branch.next.get(key) ?? { ...step, path, next: new Map() };
      branch.next.set(key, reached);
      moves.push(reached.move);
      branch = reached;
      yield;
    }
    if (line.length % 2 === 1 || line.length === 0)
      throw illegalAt(`lines.${index}.${line.length}`, "It is missing: a line ends with your reply.", SEQUEL);
    checked.push(moves);
  }
  return checked;
}
