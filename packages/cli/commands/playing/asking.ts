import type { MatchOf } from "../../../client/index.ts";
import { FREEFORM_TYPE } from "../../../games/freeform/rules.ts";
import { describedByNumbers, type Known, listMoves, seenPosition, textField } from "../../../match/index.ts";

/** A bare number picks from the list only where that is on the screen: in Nim, `2` is half of a move. */
export function takesBareNumbers(match: MatchOf, { game }: Known): boolean {
  return !game?.typing && !describedByNumbers(match);
}

export function askForSetup({ options }: MatchOf, { game }: Known): string[] {
  return (game?.typing?.setup?.ask(options) ?? "Type your hidden setup as a JSON object.").split("\n");
}

export function askForMove(match: MatchOf, known: Known): string[] {
  if (FREEFORM_TYPE.test(match.type)) {
    return [
      'Your move. Type a JSON object, like {"cell": 4}, or help.',
      "After it, next 3 names the next seat. finish 1 or finish draw ends the match, with or without a move.",
    ];
  }
  const typing = known.game?.typing;
  const deadEnd = typing?.deadEnd?.(seenPosition(match));
  if (deadEnd)
    return [
      `${deadEnd} Type ${match.ply > 0 ? "undo to take a move back, or resign" : "resign to give up"}.`,
    ];
  if (typing) return typing.ask(seenPosition(match)).split("\n");
  if (match.moves) {
    const what = match.descriptions ? "it or its number" : "its number";
    return [...listMoves(match, takesBareNumbers(match, known)), `Your move. Type ${what}, or help.`];
  }
  const field = textField(known.info?.move);
  return field
    ? [`Your move. Type your ${field}, or help.`]
    : [
        "Your move. Type a JSON object that fits this schema, or help.",
        JSON.stringify(known.info?.move ?? {}),
      ];
}
