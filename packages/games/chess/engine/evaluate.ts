import {
  BISHOP,
  BLACK,
  type Board,
  forwardOf,
  KIND,
  KING,
  KNIGHT,
  OFF,
  PAWN,
  QUEEN,
  ROOK,
  STEPS,
  WHITE,
} from "./board.ts";

// Worths are in hundredths of a pawn. Each is given for the middle game and the ending, and blended by the pieces left.

/** By kind. */
export const WORTH: number[] = [0, 100, 325, 335, 500, 975, 0];
const PHASE = [0, 0, 1, 1, 2, 4, 0];
const FULL_PHASE = 24;
/** For each square that a piece can reach, beyond the usual number. */
const MOBILITY = [0, 0, 4, 5, 3, 1, 0];
const USUAL_REACH = [0, 0, 4, 6, 6, 12, 0];
/** For each square beside the rival's king that a piece attacks. */
const MENACE = [0, 0, 3, 2, 3, 4, 0];
/** By rank, counted from a pawn's own side. */
const PASSED_PAWN = [0, 8, 12, 24, 45, 80, 130, 0];
const KING_FILES = [15, 30, 15, -10, -5, -5, 35, 20];

/** From 0 in a corner to 6 in the centre. */
function centrality(square: number): number {
  return 7 - Math.abs((square & 7) - 3.5) - Math.abs((square >> 4) - 3.5);
}

function distance(one: number, other: number): number {
  return Math.max(Math.abs((one & 7) - (other & 7)), Math.abs((one >> 4) - (other >> 4)));
}

/** What a white piece gains by standing on a square. */
function placement(kind: number, square: number): [middle: number, ending: number] {
  const [file, rank, central] = [square & 7, square >> 4, centrality(square) - 3];
  const isCentreFile = file === 3 || file === 4;
  const atHome = rank === 0 ? -12 : 0;
  if (kind === PAWN) {
    const advance = Math.min(rank - 1, 2) * (isCentreFile ? 14 : file === 2 ? 5 : 0);
    return [advance - (isCentreFile ? 18 : 10) + (rank > 4 ? 15 : 0), 10 + 3 * rank];
  }
  if (kind === KNIGHT) return [8 * central + atHome / 2, 6 * central - 15];
  if (kind === BISHOP) return [2 * central + atHome, 3 * central];
  if (kind === ROOK) return [(isCentreFile ? 8 : 0) + (rank === 6 ? 20 : 0) - 15, rank === 6 ? 40 : 25];
  if (kind === QUEEN) return [rank < 2 ? 0 : -6, 5 * central];
  return [(KING_FILES[file] ?? 0) - 25 * Math.min(rank, 3), 11 * central];
}

/** By piece × 128 + square. */
const [MIDDLE, ENDING] = [new Int16Array(16 * 128), new Int16Array(16 * 128)];
for (let kind = PAWN; kind <= KING; kind++) {
  for (let square = 0; square < 120; square = (square + 9) & ~8) {
    const gains = placement(kind, square);
    const [ofWhite, ofBlack] = [kind * 128 + square, (kind + BLACK) * 128 + (square ^ 112)];
    MIDDLE[ofWhite] = MIDDLE[ofBlack] = (WORTH[kind] ?? 0) + gains[0];
    ENDING[ofWhite] = ENDING[ofBlack] = (WORTH[kind] ?? 0) + gains[1];
  }
}

/** What one side has. An evaluation never pauses, so the two of these serve every search. */
class Army {
  readonly side: number;
  /** By file + 1, a bit for each rank that has a pawn. */
  readonly pawns = new Uint8Array(10);
  readonly squares = new Uint8Array(16);
  size = 0;
  pawnCount = 0;
  bishops = 0;
  /** The worth of its pieces other than pawns. */
  force = 0;
  middle = 0;
  ending = 0;

  constructor(side: number) {
    this.side = side;
  }

  clear(): void {
    for (let file = 1; file < 9; file++) this.pawns[file] = 0;
    this.size = this.pawnCount = this.bishops = this.force = this.middle = this.ending = 0;
  }

  add(piece: number, square: number): void {
    this.squares[this.size++] = square;
    this.middle += MIDDLE[piece * 128 + square] ?? 0;
    this.ending += ENDING[piece * 128 + square] ?? 0;
    if ((piece & KIND) === BISHOP) this.bishops++;
    if ((piece & KIND) !== PAWN) this.force += WORTH[piece & KIND] ?? 0;
    else {
      this.pawns[(square & 7) + 1] = this.pawnsOn(square & 7) | (1 << (square >> 4));
      this.pawnCount++;
    }
  }

  gain(middle: number, ending: number): void {
    this.middle += middle;
    this.ending += ending;
  }

  pawnsOn(file: number): number {
    return this.pawns[file + 1] ?? 0;
  }
}

const [white, black] = [new Army(WHITE), new Army(BLACK)];

/** For the side to move. */
export function evaluate(board: Board): number {
  white.clear();
  black.clear();
  let phase = 0;
  for (let square = 0; square < 120; square = (square + 9) & ~8) {
    const piece = board.at(square);
    if (!piece) continue;
    (piece & BLACK ? black : white).add(piece, square);
    phase += PHASE[piece & KIND] ?? 0;
  }
  judge(board, white, black);
  judge(board, black, white);
  const opening = Math.min(phase, FULL_PHASE) / FULL_PHASE;
  const lead = (white.middle - black.middle) * opening + (white.ending - black.ending) * (1 - opening);
  const winnable = lead * (lead > 0 ? chances(white, black) : chances(black, white));
  return Math.round(board.side === WHITE ? winnable : -winnable) + 10;
}

/** How much of a lead is worth having. With no pawns, a minor piece more doesn't win. */
function chances(leader: Army, other: Army): number {
  if (leader.pawnCount > 0) return 1;
  const hasOnlyKnights = leader.bishops === 0 && leader.force === 2 * (WORTH[KNIGHT] ?? 0);
  return leader.force - other.force < 400 || hasOnlyKnights ? 1 / 8 : 1;
}

function judge(board: Board, own: Army, rival: Army): void {
  let menace = 0;
  for (let index = 0; index < own.size; index++) {
    const square = own.squares[index] ?? 0;
    const kind = board.at(square) & KIND;
    if (kind === PAWN) judgePawn(board, square, own, rival);
    else if (kind === KING) judgeKing(board, square, own, rival);
    else menace += judgeReach(board, square, own);
    if (kind === ROOK && !own.pawnsOn(square & 7)) own.gain(rival.pawnsOn(square & 7) ? 12 : 26, 6);
  }
  own.gain(Math.min((menace * menace) >> 2, 350), 0);
  if (own.bishops > 1) own.gain(25, 45);
}

/** Counts a piece's mobility, and gives its menace to the rival's king. */
function judgeReach(board: Board, from: number, own: Army): number {
  const kind = board.at(from) & KIND;
  const [king, rivalPawn, forward] = [
    board.kingOf(own.side ^ BLACK),
    (own.side ^ BLACK) + PAWN,
    forwardOf(own.side),
  ];
  let [reach, menace] = [-(USUAL_REACH[kind] ?? 0), 0];
  for (const step of STEPS[kind] ?? []) {
    for (let to = from + step; !(to & OFF); to += step) {
      const met = board.at(to);
      const guard = to + forward;
      const isGuarded =
        guard > 0 && guard < 120 && (board.at(guard - 1) === rivalPawn || board.at(guard + 1) === rivalPawn);
      if (!isGuarded && (!met || (met & BLACK) !== own.side)) reach++;
      const apart = Math.abs(to - king);
      if (apart <= 1 || (apart >= 15 && apart <= 17)) menace += MENACE[kind] ?? 0;
      if (met || kind === KNIGHT) break;
    }
  }
  own.gain(reach * (MOBILITY[kind] ?? 0), reach * (MOBILITY[kind] ?? 0));
  return menace;
}

function judgePawn(board: Board, square: number, own: Army, rival: Army): void {
  const [file, rank] = [square & 7, square >> 4];
  const ranksAhead = own.side === WHITE ? 0xfe << rank : (1 << rank) - 1;
  if (!(own.pawnsOn(file - 1) | own.pawnsOn(file + 1))) own.gain(-10, -12);
  if (own.pawnsOn(file) & ranksAhead) own.gain(-10, -20);
  else if (!((rival.pawnsOn(file - 1) | rival.pawnsOn(file) | rival.pawnsOn(file + 1)) & ranksAhead)) {
    const next = square + forwardOf(own.side);
    const progress = own.side === WHITE ? rank : 7 - rank;
    const worth = (PASSED_PAWN[progress] ?? 0) >> (board.at(next) ? 1 : 0);
    const escort = 2 * distance(board.kingOf(rival.side), next) - distance(board.kingOf(own.side), next);
    own.gain(worth >> 1, worth + escort * progress);
  }
}

function judgeKing(board: Board, square: number, own: Army, rival: Army): void {
  const shelter = own.side === WHITE ? 6 << (square >> 4) : (3 << (square >> 4)) >> 2;
  const middleFile = Math.max(1, Math.min(square & 7, 6));
  for (let file = middleFile - 1; file <= middleFile + 1; file++)
    if (!(own.pawnsOn(file) & shelter)) own.gain(own.pawnsOn(file) ? -12 : -24, 0);
  if (rival.pawnCount > 0 || own.force - rival.force < 400) return;
  // To mate, the rival's king is driven to the edge, with this one close by.
  const hunted = board.kingOf(rival.side);
  own.gain(0, 200 - 20 * centrality(hunted) - 20 * distance(square, hunted));
}
