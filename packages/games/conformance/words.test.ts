import { expect, test } from "vitest";
import { captures } from "../testing/captures.ts";
import { longest, sealedLongest, seven, wordedBids } from "../testing/worded.ts";
import { checkGame } from "./check-game.ts";

const exports = { json: (played) => JSON.stringify(played) };

test.each([seven, wordedBids, longest, sealedLongest, captures])(
  "$title keeps every promise (%#)",
  (game) => {
    expect(() => checkGame({ ...game, exports }, { matches: 3, maxMoves: 20 })).not.toThrow();
  },
);

const onlyEnglish = (say) => (say("count", { to: 1 }) === "Say 1" ? "Fine" : null);
const outcome = (at) => seven.rules.outcome(at) && { winner: 1, why: 7 };

test.each([
  [/describe in ru must give 1 to 200/, { ...seven, describe: (_at, _move, _tag, say) => onlyEnglish(say) }],
  [/text in ru must give a string/, { ...seven, text: (_at, _seat, say) => onlyEnglish(say) }],
  [/text must not throw/, { ...wordedBids, text: ({ state }) => state.hand.join() }],
  [/sides must give a name .* for each seat/, { ...seven, sides: () => ["Red"] }],
  [/sides must not throw/, { ...wordedBids, sides: ({ state }) => state.hands.map(String) }],
  [/outcome must give a code .* not 7/, { ...seven, rules: { ...seven.rules, outcome } }],
  [/unless the game has `sample`/, { ...longest, sample: undefined }],
  [/The move of sample must be legal/, { ...longest, sample: () => ({ word: "!" }) }],
  [/sample must give the same answer/, { ...longest, sample: () => ({ word: `${Math.random()}` }) }],
  [/evaluate must give a number, not NaN/, { ...seven, evaluate: () => Number.NaN }],
  [/exports.pgn must give a string/, { ...seven, exports: { pgn: () => ["*"] } }],
  [/exports.pgn must not throw/, { ...seven, exports: { pgn: ({ result }) => result.reason } }],
  [
    /exports.txt must not throw/,
    { ...sealedLongest, exports: { txt: ({ moves }) => moves.map(({ move }) => move.word).join() } },
  ],
])("a broken game is told: %s", (complaint, game) => {
  expect(() => checkGame(game)).toThrow(complaint);
});
