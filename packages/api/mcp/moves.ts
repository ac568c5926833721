import { randomInt } from "node:crypto";
import { FREEFORM_TYPE } from "../../games/freeform/rules.ts";
import {
  type Known,
  type MatchView,
  movesMeant,
  parseObject,
  plain,
  Refusal,
  readRuling,
  textField,
} from "../../match/index.ts";

/** The structured part has them all. */
const MOST_LISTED = 250;

/** What `make_move` takes in place of a move while an offer waits. */
export const ANSWERS = ["accept the offer", "decline the offer"];

/** What waits for the reader's answer, with the route that takes it. */
export function offerTo({ undoRequest, tieOffer, you }: MatchView): { words: string; path: string } | null {
  const own = you?.player ?? 0;
  if (undoRequest?.awaiting.includes(own))
    return { words: `Player ${undoRequest.player} asks to take back moves.`, path: "/undo/answer" };
  return tieOffer?.awaiting.includes(own)
    ? { words: `Player ${tieOffer.player} offers a tie.`, path: "/tie" }
    : null;
}

/** Other people's words, which can't end the quotes or start a line. */
export function quoted(words: unknown): string {
  return plain(JSON.stringify(words));
}

/** The legal moves as `make_move` takes them. Where the game's words don't tell two apart, JSON does. */
export function movesInWords({ moves, descriptions = [] }: MatchView): string[] {
  const uses = new Map<string, number>();
  for (const words of descriptions) uses.set(words, (uses.get(words) ?? 0) + 1);
  return (moves ?? []).map((move, index) => {
    const words = descriptions[index];
    return words && uses.get(words) === 1 ? words : JSON.stringify(move);
  });
}

export function askForMove(match: MatchView, { info }: Known): string {
  if (FREEFORM_TYPE.test(match.type))
    return 'Only the players know the rules. A move is any JSON object. After it, as text, "next 3" names the next seat, and "finish 1" or "finish draw" ends the match.';
  if (!match.moves) {
    const field = textField(info?.move);
    return `The legal moves can't be listed. Give ${field ? `your ${field} as text, or ` : ""}JSON that fits this schema: ${JSON.stringify(info?.move)}`;
  }
  const words = movesInWords(match);
  const shown = words.slice(0, MOST_LISTED).map((one) => (parseObject(one) ? plain(one) : quoted(one)));
  const more = words.length > MOST_LISTED ? `, and ${words.length - MOST_LISTED} more` : "";
  return words.length > 0 ? `Legal moves: ${shown.join(", ")}${more}.` : "You have no legal move.";
}

export function askForSetup({ options }: MatchView, { game, info }: Known): string {
  const typed = game?.typing?.setup?.ask(options);
  return `${typed ? `${typed}\nOr give` : "Give"} JSON that fits this schema: ${JSON.stringify(info?.setup)}`;
}

/** The body of the request that makes this move. */
export function moveBody(given: string | object, match: MatchView, known: Known): object {
  if (typeof given !== "string") return { move: given };
  const line = given.trim();
  if (FREEFORM_TYPE.test(match.type)) {
    const { rest, ...ruling } = readRuling(line);
    const move = parseObject(rest);
    if (move || (ruling.finish && !rest)) return { move, ...ruling };
  }
  const listed = match.moves?.[movesInWords(match).indexOf(given)];
  const meant = listed ? [listed] : movesMeant(line, match, known, false);
  // As with 4 for "Column 4", or E5 for "Fire at E5".
  const endsSo = (_: object, index: number): unknown =>
    match.descriptions?.[index]?.toLowerCase().endsWith(` ${line.toLowerCase()}`);
  const [move, another] = meant.length > 0 ? meant : (match.moves ?? []).filter(endsSo);
  if (move && !another) return { move };
  throw new Refusal(
    "illegal-move",
    `${quoted(line)} ${move ? "could be more than one move" : "isn't a legal move"}.`,
  );
}

export function setupBody(given: string | object, { options }: MatchView, { game }: Known): object {
  const read = (line: string): object | null | undefined =>
    parseObject(line) ?? game?.typing?.setup?.read(line.toLowerCase(), options, (bound) => randomInt(bound));
  const setup = typeof given === "string" ? read(given.trim()) : given;
  if (setup) return { setup };
  throw new Refusal("illegal-setup", `${quoted(given)} isn't a setup.`);
}
