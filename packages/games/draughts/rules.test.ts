import { describe, expect, test } from "vitest";
import { checkGame } from "../conformance/check-game.ts";
import { advance } from "../helpers/play.ts";
import { complaints, range } from "../testing/cases.ts";
import { perft } from "../testing/perft.ts";
import { wordingOf } from "../wording.ts";
import { writeFen } from "./fen.ts";
import { draughts } from "./game.ts";
import { listed, opened, played, typed } from "./testing/positions.ts";
import { KINDS, VARIANTS } from "./variants.ts";

const { rules, schemas } = draughts;
const fenOf = ({ options, state }) => writeFen(VARIANTS[options.rules], state);

test.each(KINDS)("%s draughts keeps the promises of a game", (kind) => {
  checkGame(draughts, { matches: 4, options: { rules: kind, first: "random" } });
});

test.each([
  ["english", [7, 49, 302, 1469, 7361, 36768]],
  ["russian", [7, 49, 302, 1469, 7482, 37986]],
  ["international", [9, 81, 658, 4265, 27117, 167140]],
])("%s draughts has the published numbers of positions", (kind, counts) => {
  expect(range(6, 1).map((depth) => perft(rules, opened(kind), depth))).toEqual(counts);
});

test.each([
  ["english", "9-13 9-14 10-14 10-15 11-15 11-16 12-16", "Black White"],
  ["russian", "a3-b4 c3-b4 c3-d4 e3-d4 e3-f4 g3-f4 g3-h4", "White Black"],
  ["international", "31-26 31-27 32-27 32-28 33-28 33-29 34-29 34-30 35-30", "White Black"],
])("%s draughts opens in its own notation", (kind, moves, sides) => {
  expect(listed(opened(kind))).toEqual(moves.split(" ").sort());
  expect(draughts.sides(opened(kind)).join(" ")).toBe(sides);
});

test.each([
  ["an English man doesn't capture backwards", "english", "W:W18:B23", "18-14 18-15"],
  ["an English king takes one step", "english", "W:WK18:B4", "18-14 18-15 18-22 18-23"],
  ["an English king captures backwards, and from close by", "english", "W:WK18:B23,9", "18x27"],
  ["an English player may take fewer", "english", "W:W22,28:B24,18,10", "22x6 28x19"],
  ["a Russian man captures backwards", "russian", "W:Wd4:Bc3", "d4:b2"],
  ["a Russian king flies", "russian", "W:WKa1,e5:Bh2", "a1-b2 a1-c3 a1-d4 e5-d6 e5-f6"],
  ["a king lands anywhere behind", "russian", "W:WKa1:Be5", "a1:f6 a1:g7 a1:h8"],
  ["but where it can go on, if it can", "russian", "W:WKa1:Bc3,f4", "a1:g3 a1:h2"],
  ["two in a row can't be jumped", "russian", "W:WKa1:Bc3,d4", "a1-b2"],
  ["a Russian player may take fewer", "russian", "W:Wa3,h2:Bb4,d6,g3", "a3:e7 h2:f4"],
  ["the majority is compulsory", "international", "W:W36,45:B31,22,40", "36x18"],
  ["a king counts as one piece", "international", "W:W36,45:BK31,40", "36x27 45x34"],
  ["a man has as much right as a king", "international", "W:WK6,45:B39,40", "45x43 6x35"],
  ["a round trip is one move, either way", "russian", "W:Wc1:Bb2,b4,d4,d2", "c1:c1"],
])("%s", (_, kind, fen, moves) => {
  expect(listed(opened(kind, fen))).toEqual(moves.split(" ").sort());
});

describe("a man that reaches the far row in mid-capture", () => {
  test("stops there as a king in English draughts", () => {
    expect(fenOf(played(opened("english", "W:W9:B6,7"), "9x2"))).toBe("B:WK2:B7");
  });

  test("goes on as a flying king in Russian draughts", () => {
    const position = opened("russian", "W:Wb6:Bc7,g5,a3");
    expect(listed(position)).toEqual(["b6:h4"]);
    expect(fenOf(played(position, "b6:h4"))).toBe("B:WKh4:Ba3");
  });

  test("goes on as a man in international draughts, and is crowned only if it stays", () => {
    expect(fenOf(played(opened("international", "W:W12:B8,9,16"), "12x14"))).toBe("B:W14:B16");
    expect(fenOf(played(opened("international", "W:W12:B8,14"), "12x3"))).toBe("B:WK3:B14");
  });
});

test("a piece that was jumped stays until the move is over: it isn't jumped again, and it blocks the way", () => {
  // From f2 the king faces d4, which it has jumped, and behind that b6.
  const paths = rules.moves(opened("russian", "W:WKa1:Bd4,g5,g3,b6")).map(({ path }) => path.join(" "));
  expect(paths).toEqual(["a1 e5 h2", "a1 f6 h4 f2", "a1 f6 h4 e1"]);
  expect(listed(opened("english", "W:WK22:B18"))).toEqual(["22x15"]);
});

describe("captures with the same ends", () => {
  const position = opened("russian", "W:We1:Bd2,d4,f2,f4");
  const forked = opened("english", "W:W31:B26,18,27,19");

  test("are one move if they take the same pieces, whichever route is sent", () => {
    const [move] = rules.moves(position);
    for (const line of ["e1:c3:e5:g3:e1", "e1:g3:e5:c3:e1", "e1:e1"])
      expect(typed(position, line)).toEqual(move);
  });

  test("are written in full if they take different ones", () => {
    expect(listed(forked)).toEqual(["31x22x15", "31x24x15"]);
    expect(rules.illegalMove(forked, typed(forked, "31x15"))).toBe(
      "Name each square that the piece lands on: 31x22x15 or 31x24x15.",
    );
  });
});

test.each([
  ["russian", undefined, "d4-e5", "There is no piece on d4."],
  ["russian", undefined, "f6-e5", "The man on f6 is Black's, and White is to move."],
  ["russian", undefined, "a1-b2", "The man on a1 is blocked."],
  ["english", undefined, "11-18", "The man on f6 (11) can only play 11-15 or 11-16."],
  ["russian", "W:Wc3,h2:Bd4,f6", "h2-g3", "White has to capture: c3:g7."],
  ["russian", "W:Wc3,h2:Bd4,f6", "c3:e5", "The man on c3 has to go on capturing from e5."],
  [
    "international",
    "W:W36,45:B31,22,40",
    "45x34",
    "The capture that takes the most has to be played. That is 2 pieces: 36x18.",
  ],
])("in %s from %s, %s is refused with why", (kind, fen, line, why) => {
  const position = opened(kind, fen);
  expect(rules.illegalMove(position, typed(position, line))).toBe(why);
});

test("a light square, or one beyond the board, is named in its refusal", () => {
  for (const square of ["c4", "j10"])
    expect(rules.illegalMove(opened("russian"), { path: ["c3", square] })).toBe(
      `${square} isn't one of this board's dark squares.`,
    );
});

describe("a match ends", () => {
  /** How many plies it lasts, and why it ends, when both sides avoid captures, crowning and repetition. */
  function shuffled(kind, fen, prefers = () => true) {
    let position = opened(kind, fen);
    const seen = new Set();
    for (let ply = 0; ; ply++) {
      const outcome = rules.outcome(position);
      if (outcome) return `${ply} ${outcome.why}`;
      const calm = rules
        .moves(position)
        .map((move) => ({ move, next: advance(rules, position, move) }))
        .filter(({ next }) => !draughts.unsettled(next) && !seen.has(fenOf(next)));
      const byKing = calm.filter(({ next }) => next.state.seen.length > 0);
      const byMan = calm.filter(({ next }) => next.state.seen.length === 0);
      const wanted = prefers === "men" && position.state.seen.length > 16 ? [...byMan, ...byKing] : byKing;
      position = (prefers === "men" ? wanted : wanted.filter(prefers))[0].next;
      seen.add(fenOf(position));
    }
  }
  const isOnRoad = ({ next: { state } }) =>
    [28, 24, 21, 17, 14, 10, 7, 3].some((square) => state.squares[square] === "B");
  const offRoad = (step) => !isOnRoad(step);

  test("when a side has no pieces, or none that can move", () => {
    expect(rules.outcome(played(opened("russian", "W:Wc3:Bd4"), "c3:e5"))).toEqual({
      winner: 1,
      why: "no-pieces",
    });
    expect(rules.outcome(played(opened("russian", "W:Wg1,a1:Bh2"), "a1-b2"))).toEqual({
      winner: 1,
      why: "no-move",
    });
  });

  test("at the third time of a position", () => {
    const round = "29-25 4-8 25-29 8-4";
    const position = played(opened("english", "W:WK29:BK4"), `${round} ${round}`);
    expect(rules.outcome(position)).toEqual({ winner: null, why: "repetition" });
    expect(rules.moves(position)).toEqual([]);
  });

  test.each([
    ["english", "W:WK29,K30,K31:BK2,K3,K4", undefined, "80 kings-only"],
    ["russian", "W:WKc1,Ke1,h2,h4:BKb8,Kd8,a7,a5", undefined, "30 kings-only"],
    ["international", "W:WK47,K48:BK3,K4", undefined, "50 kings-only"],
    ["international", "W:WK47,K48,45:BK3", undefined, "32 ending"],
    ["international", "W:WK47,45:BK3", undefined, "10 ending"],
    ["russian", "W:WKc1,h2:BKb8", offRoad, "10 ending"],
    ["russian", "W:WKc1,Ke1,h2:BKh8", isOnRoad, "10 ending"],
    ["russian", "W:WKc1,Ke1,h2:BKd8", offRoad, "30 kings-only"],
    ["russian", "W:WKc1,Ke1,Kg1,h2:BKd8", "men", "30 ending"],
  ])("in a tie in %s draughts, from %s", (kind, fen, prefers, ending) => {
    expect(shuffled(kind, fen, prefers)).toBe(ending);
  });

  test.each([
    ["W:WKc1,g1:BKd8,b8", [60]],
    ["W:WKc1,g1,h2:BKd8,b8", [60]],
    ["W:WKc1,g1,h2:BKd8,b8,a7", [120]],
    ["W:WKc1,g1,h2,a3:BKd8,b8,a7", [120]],
    ["W:WKc1,g1,h2,a3:BKd8,b8,a7,h6", []],
    ["W:WKc1,g1:Bd8,b8", []],
  ])("after as many plies as the number of pieces allows in Russian draughts, from %s", (fen, plies) => {
    expect(Object.values(opened("russian", fen).state.countdowns)).toEqual(plies);
  });

  test("later if a crowning starts a Russian count again, but not an international one", () => {
    const left = (kind, fen, line) => Object.values(played(opened(kind, fen), line).state.countdowns);
    expect(left("russian", "W:WKc1,a7:BKh4", "c1-a3 h4-e1 a7-b8")).toEqual([10]);
    expect(left("international", "W:WK47,K48,6:BK5", "47-36 5-46 6-1")).toEqual([29]);
  });
});

test.each([
  ["W:W27", "Write the side to move and then each side's squares, like W:W27,K30:B1,2."],
  ["W:W27:W1", "Write the side to move and then each side's squares, like W:W27,K30:B1,2."],
  ["W:W33:B1", "33 isn't a dark square of the 8 × 8 board that these rules use."],
  ["W:W0:B1", "0 isn't a dark square of the 8 × 8 board that these rules use."],
  ["W:Wa2:B1", "a2 isn't a dark square of the 8 × 8 board that these rules use."],
  ["W:W20:B20", "Two pieces stand on 20."],
  ["W:W2:B9", "The man on 2 is on the far row, so it would be a king."],
  ["W:W20-32:B1", "White needs from 1 to 12 pieces."],
  ["W:W20:B", "Black needs from 1 to 12 pieces."],
])("the position %s is refused with why", (fen, why) => {
  expect(complaints(schemas.options, { fen })).toEqual([`fen: ${why}`]);
});

test.each(["B:W21-32:B1-12", " b : b1-12 : w21-28, 29,30,31,32.\n"])(
  "the untidy position %j is taken",
  (fen) => {
    expect(opened("english", schemas.options.parse({ fen }).fen).state).toEqual(opened("english").state);
  },
);

test("the terminal draws the numbers beside the board, with its viewer at the bottom", () => {
  const drawn = (kind, seat) => draughts.text(opened(kind), seat, wordingOf(draughts).say).split("\n");
  expect(drawn("english", 1).slice(6, 10)).toEqual([
    " 7    b   b   b   b          8     7     6     5",
    " 8  b   b   b   b         4     3     2     1",
    "    h g f e d c b a",
    "w is White and b is Black, in capitals for a king. You are Black.",
  ]);
  expect(drawn("russian", 1)[7]).toBe(" 1  w   w   w   w");
});
