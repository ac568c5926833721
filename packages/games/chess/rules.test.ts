import { describe, expect, test } from "vitest";
import { checkGame } from "../conformance/check-game.ts";
import { advance } from "../helpers/play.ts";
import { complaints } from "../testing/cases.ts";
import { perft } from "../testing/perft.ts";
import { wordingOf } from "../wording.ts";
import { START } from "./fen.ts";
import { chess } from "./game.ts";
import { opened, played } from "./testing/positions.ts";

const { rules, schemas, typing } = chess;
const asMove = (uci) => ({
  from: uci.slice(0, 2),
  to: uci.slice(2, 4),
  ...(uci[4] && { promotion: uci[4] }),
});
const CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
const PROMOTES = "7k/P7/8/8/8/8/8/K6R b - - 0 1";

test("keeps the promises of a game", () => {
  const computer = { ...chess.computer, levels: ["easy", "medium"] };
  const quick = { ...chess, rules: { ...rules, type: "acme.chess" }, computer };
  checkGame(quick, { matches: 2, maxMoves: 120 });
  checkGame(quick, { matches: 3, options: { fen: "4k3/1p4P1/8/8/8/8/1p4P1/4K3 b", first: 2 } });
});

test("has the published numbers of positions", () => {
  expect([1, 2, 3, 4].map((depth) => perft(rules, opened(), depth))).toEqual([20, 400, 8902, 197281]);
});

test("the first mover has the side that is to move", () => {
  const sides = (fen, first) => chess.sides(opened(fen, first)).join(" ");
  expect([sides(START, 1), sides(START, 2), sides(PROMOTES, 1), sides(PROMOTES, 2)]).toEqual([
    "White Black",
    "Black White",
    "Black White",
    "White Black",
  ]);
});

describe("a match ends", () => {
  const KNIGHTS = "Nf3 Nf6 Ng1 Ng8";

  test.each([
    ["checkmate", START, "f3 e5 g4 Qh4#", 2],
    ["stalemate", "7k/8/8/6Q1/8/8/8/K7 w", "Qg6", null],
    ["repetition", START, `${KNIGHTS} ${KNIGHTS}`, null],
    ["fifty-moves", "7k/8/8/8/8/8/8/KR6 w - - 98 70", "Rb2 Kh7", null],
    ["checkmate", "7k/8/6K1/8/8/8/8/1R6 w - - 99 70", "Rb8#", 1],
    ["material", "7k/8/8/8/8/8/1r6/KN6 w", "Kxb2", null],
    ["material", "5b1k/8/8/8/8/8/1r6/K1B5 w", "Kxb2", null],
  ])("by %s, from %s after %s", (why, fen, line, winner) => {
    const position = played(opened(fen), line);
    expect(rules.outcome(position)).toEqual({ winner, why });
    expect(rules.moves(position)).toEqual([]);
  });

  test.each([
    ["castling", CASTLES, "Rb1 Rb8 Ra1 Ra8", 10],
    ["taking en passant", "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "Kd1 Kd8 Ke1 Ke8", 9],
    ["nothing more, since the pawn is pinned", "4r1k1/8/8/3pP3/8/8/8/4K3 w - d6", "Kd1 Kh8 Ke1 Kg8", 8],
  ])(
    "by repetition only when the rights repeat too, where the first time allowed %s",
    (_, fen, round, plies) => {
      const line = `${round} ${round} ${round}`.split(" ").slice(0, plies).join(" ");
      expect(rules.outcome(played(opened(fen), line))?.why).toBe("repetition");
    },
  );

  test("at the deal, if a given position is already decided", () => {
    expect(rules.outcome(opened("1R5k/8/6K1/8/8/8/8/8 b", 2))).toEqual({ winner: 1, why: "checkmate" });
    expect(rules.outcome(opened("7k/8/8/8/8/8/8/K7 w"))).toEqual({ winner: null, why: "material" });
  });

  test("in a tie on time only against a lone king", () => {
    const ties = (fen, first) => [1, 2].map((seat) => rules.timeoutTie(opened(fen, first), seat));
    expect(ties("7k/8/8/8/8/8/P7/K7 w", 1)).toEqual(["material", null]);
    expect(ties("7k/8/8/8/8/8/P7/K7 w", 2)).toEqual([null, "material"]);
    expect(ties("6nk/8/8/8/8/8/P7/K7 w", 1)).toEqual([null, null]);
  });
});

test("a state holds only the positions that could come again", () => {
  expect(played(opened(), "Nf3 Nf6 e4 Nc6").state.seen).toHaveLength(1);
});

test.each([
  [START, "e3e4", "There is no piece on e3."],
  [START, "e7e5", "The pawn on e7 is Black's, and White is to move."],
  [START, "e2e2", "The pawn on e2 has to move to another square."],
  [START, "e2e5", "The pawn on e2 can't reach e5."],
  [START, "a1a2", "The rook on a1 can't move to a2, where a piece of its own stands."],
  [START, "e1e3", "The king on e1 can't reach e3."],
  [START, "e1g1", "White can't castle while a piece stands on f1."],
  [START, "e2e4q", "The pawn on e2 isn't promoted by that move."],
  [
    "7k/P7/8/8/8/8/8/K7 w",
    "a7a8",
    "The pawn on a7 is promoted on a8, so the move needs a promotion: q, r, b or n.",
  ],
  ["4r2k/8/8/8/8/8/4N3/4K3 w", "e2c3", "The knight on e2 is pinned: on c3 it would leave its king in check."],
  ["4r2k/8/8/8/8/8/P7/4K3 w", "a2a3", "White is in check, and would still be after a2 to a3."],
  ["3r3k/8/8/8/8/8/P7/4K3 w", "e1d1", "The king on e1 would be in check on d1."],
  [CASTLES, "e1h1", "To castle, move the king two squares: e1 to g1."],
  [
    "r3k2r/8/8/8/8/8/8/R3K2R b Kk",
    "e8c8",
    "Black can't castle on that side any more: the king or that rook has moved.",
  ],
  ["4r1k1/8/8/8/8/8/8/R3K2R w KQ", "e1g1", "White can't castle out of check."],
  ["3r2k1/8/8/8/8/8/8/R3K2R w KQ", "e1c1", "White can't castle, since d1 is attacked."],
])("in %s, %s is refused with why", (fen, uci, why) => {
  expect(rules.illegalMove(opened(fen), asMove(uci))).toBe(why);
});

test.each([
  ["", "A FEN starts with eight ranks, with a / between each two."],
  ["4k3/8/8/8/8/8/8/4KX2 w", "That isn't a FEN: piece data is invalid (invalid piece)."],
  ["4k3/8/8/8/8/8/P7/4K3 w - - 0x 1", expect.stringContaining("two whole numbers")],
  ["4k3/8/8/8/8/8/P7/8 w", "Each side needs exactly one king."],
  ["4k3/8/8/8/8/8/P7/3KK3 w", "Each side needs exactly one king."],
  ["4k3/8/8/8/8/8/8/P3K3 w", "A pawn can't stand on the first or last rank."],
  ["qq2k3/pppppppp/8/8/8/8/8/4K3 w", "Black has more pieces than promoting its pawns could give."],
  ["4k3/8/8/8/8/8/8/R3K3 w K", "The castling right K needs the king on e1 and a rook on h1."],
  ["4k3/8/8/4P3/8/8/8/4K3 w - d6", "No pawn has just passed d6, so none can be taken there en passant."],
  ["4k3/8/8/8/8/8/8/K3R3 w", "Black is in check, but isn't the side to move."],
  ["4k3/8/3N1N2/8/8/8/8/K3R3 b", "No move gives check with those pieces at once."],
  ["4k3/8/3N1N2/8/8/8/8/K7 b", "No move gives check with those pieces at once."],
])("the position %j is refused with why", (fen, why) => {
  expect(complaints(schemas.options, { fen }).map((line) => line.replace("fen: ", ""))).toEqual([why]);
});

test.each([` ${START.replaceAll(" ", "  ")}\n`, START.replaceAll(" ", "_"), START.slice(0, -4)])(
  "the untidy FEN %j is taken",
  (fen) => expect(opened(schemas.options.parse({ fen }).fen).state.fen).toBe(START),
);

test("a promotion counts only where a pawn is promoted", () => {
  const position = opened("7k/P7/8/8/8/8/1P6/K7 w");
  const tidy = (uci) => chess.tidy(position, schemas.move.parse(asMove(uci)));
  expect(["B2B4q", "a7a8n"].map(tidy)).toEqual(["b2b4", "a7a8n"].map(asMove));
  expect(advance(rules, position, tidy("a7a8n")).state.fen).toMatch(/^N6k/);
});

test.each([
  ["nbd2", "b1d2"],
  ["nd2", null],
  ["bb5", "f1b5"],
  ["bb5+", "f1b5"],
  ["ed6", "e5d6"],
  ["exd6 e.p.", "e5d6"],
  ["b8", "b7b8q"],
  ["b8=n", "b7b8n"],
  ["b7b8r", "b7b8r"],
  ["e5-e6", "e5e6"],
  ["ng5!", "f3g5"],
  ["h2h5", "h2h5"],
])("the terminal reads %s", (line, uci) => {
  const position = opened("4k3/1P6/8/3pP3/8/5N2/7P/1N2KB1R w K d6");
  expect(typing.read(line, position)).toEqual(uci && asMove(uci));
});

test.each([
  ["0-0", CASTLES, "e1g1"],
  ["O-O-O", CASTLES, "e1c1"],
  ["O-O", "6k1/8/8/8/8/8/8/K3R3 w", null],
  ["bc6", "4k3/8/2n5/1P6/8/5B2/8/4K3 w", "b5c6"],
  ["Bxc6", "4k3/8/2n5/1P6/8/5B2/8/4K3 w", "f3c6"],
  ["Bxc6", "4k3/8/2n5/1P6/B7/8/8/4K3 w", "a4c6"],
  ["bc4", "4k3/8/8/8/8/8/1P6/4KB2 w", "f1c4"],
  ["B4", START, "b2b4"],
  ["Qb1a3", START, null],
  ["Nh4", START, "g1h4"],
])("the terminal reads %s in %s as the piece that was named", (line, fen, uci) => {
  expect(typing.read(line.toLowerCase(), opened(fen), line)).toEqual(uci && asMove(uci));
});

test("the terminal seats its viewer at the bottom", () => {
  const drawn = (seat) => chess.text(opened(PROMOTES), seat, wordingOf(chess).say).split("\n");
  expect(drawn(1)).toEqual([
    " 1  R . . . . . . K",
    ...[2, 3, 4, 5, 6].map((rank) => ` ${rank}  . . . . . . . .`),
    " 7  . . . . . . . P",
    " 8  k . . . . . . .",
    "    h g f e d c b a",
    "White is in capitals, and N is a knight. You are Black.",
    "Black is in check.",
    `FEN: ${PROMOTES}`,
  ]);
  expect([drawn(2)[0], drawn(null)[0]]).toEqual(Array(2).fill(" 8  . . . . . . . k"));
});
