import type { MatchOf } from "../../../client/index.ts";
import type { Game } from "../../../games/game.ts";
import { advance } from "../../../games/helpers/play.ts";
import type { Position } from "../../../games/rules.ts";
import { wordingOf } from "../../../games/wording.ts";
import { parseJson, positionOf } from "../../../match/index.ts";
import { Failure } from "../../failure.ts";
import type { Flags } from "./flags.ts";
import { findGame, gamesAtHand } from "./games.ts";
import { say, sayJson } from "./output.ts";
import { reachMatch } from "./reach.ts";
import { moveMeant } from "./typed.ts";

/** As in `12.` or `12...`, before a move or apart from it. */
const MOVE_NUMBER = /(^|\s)\d+(\.+|…)/g;

const HOW_TO_WRITE = "Put each line in quotes, with commas between moves that have spaces in them.";

export async function plan(link: string, typed: string[], flags: Flags & { clear?: true }): Promise<void> {
  if (flags.clear && typed.length > 0) throw new Failure("Give lines or --clear, not both.");
  const { api } = await reachMatch(link, "token", flags);
  let match = await api.read();
  const game = findGame(await gamesAtHand(flags), match.type, match.version);
  const replaces = flags.clear || typed.length > 0;
  if (typed.length > 0 && isOwnTurn(match))
    throw new Failure("A reply can be planned only while it is the other seat's turn.");
  const asked = typed.map((line) => readLine(line, match, game));
  const { lines } = await (replaces ? api.setPlan(asked, { after: match.last }) : api.plan());
  if (flags.json) return sayJson({ lines });
  if (lines.length === 0) return say("You have no replies planned.");
  const { lastChange } = match;
  match = await api.read();
  // Moves are put into words in their positions, which must be the plan's.
  const writer = match.lastChange === lastChange ? game : undefined;
  if (isOwnTurn(match)) say("Once you have answered the offer, your plan goes on:");
  for (const line of lines) say(writeLine(line.slice(isOwnTurn(match) ? 1 : 0), match, writer));
}

function isOwnTurn({ turn, you, phase }: MatchOf): boolean {
  return phase !== "playing" || turn.includes(you?.player ?? 0);
}

function readLine(line: string, match: MatchOf, game: Game | undefined): object[] {
  const json = parseJson(line);
  if (Array.isArray(json)) return json;
  if (!game) throw new Failure("Write each line as a JSON array, or bring the game with --games.");
  const words = line.includes(",") ? line.split(",") : line.replace(MOVE_NUMBER, " ").split(/\s+/);
  if (words.length < 2) throw new Failure(`"${line}" has no reply. ${HOW_TO_WRITE}`);
  let position = positionOf(match);
  return words
    .flatMap((word) => word.trim() || [])
    .map((word) => {
      const meant = moveMeant(word, viewAt(position, match, game), { game });
      const why =
        "move" in meant
          ? game.rules.illegalMove(position, meant.move)
          : `It isn't a move there. ${HOW_TO_WRITE}`;
      if (why || !("move" in meant)) throw new Failure(`"${word}" in "${line}": ${why}`);
      position = advance(game.rules, position, game.tidy?.(position, meant.move) ?? meant.move);
      return meant.move;
    });
}

/** The match as the seat to move would be served it at a position. */
function viewAt(position: Position, match: MatchOf, game: Game): MatchOf {
  const moves = game.rules.moves(position);
  const descriptions = moves?.flatMap((move) => describe(position, move, game) ?? []);
  return { ...match, state: { ...position.state }, moves, descriptions, you: { player: position.turn } };
}

function writeLine(line: object[], match: MatchOf, game: Game | undefined): string {
  if (!game) return JSON.stringify(line);
  let position = positionOf(match);
  const written: string[] = [];
  for (const move of line) {
    const words = !game.rules.illegalMove(position, move) && describe(position, move, game);
    if (!words) return JSON.stringify(line);
    written.push(words);
    position = advance(game.rules, position, move);
  }
  return written.join(", ");
}

function describe(position: Position, move: object, game: Game): string | undefined {
  return game.describe?.(position, move, "en", wordingOf(game).say);
}
