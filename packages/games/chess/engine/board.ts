import { scramble } from "../../helpers/chance.ts";
import { squaresOf } from "../fen.ts";

// A board for searching, hundreds of times faster than chess.js. A square is rank × 16 + file, so one that is off
// the board has a bit of 0x88. A piece is its kind plus its side, and a move is from + to × 2⁷ + promotion × 2¹⁴.

export const [PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING] = [1, 2, 3, 4, 5, 6] as const;
export const [WHITE, BLACK] = [0, 8] as const;
export const KIND = 7;
export const OFF = 0x88;
export const LETTERS = ".pnbrqk";

const DIAGONAL = [17, 15, -15, -17];
const STRAIGHT = [16, 1, -1, -16];
const LEAPS = [33, 31, 18, 14, -14, -18, -31, -33];
/** By kind. */
export const STEPS: number[][] = [
  [],
  [],
  LEAPS,
  DIAGONAL,
  STRAIGHT,
  [...DIAGONAL, ...STRAIGHT],
  [...DIAGONAL, ...STRAIGHT],
];

export const fromOf = (move: number): number => move & 127;
export const toOf = (move: number): number => (move >> 7) & 127;
export const promotionOf = (move: number): number => move >> 14;
export const forwardOf = (side: number): number => (side === WHITE ? 16 : -16);

/** By square, the castling rights (KQkq, from the lowest bit) that are lost when it is left or entered. */
const RIGHTS_AT = Object.assign(new Uint8Array(128), { 0: 2, 4: 3, 7: 1, 112: 8, 116: 12, 119: 4 });

/** Zobrist's keys, by piece × 128 + square. Rows that are no piece's serve for the rest of the position. */
const KEYS = Int32Array.from({ length: 16 * 128 }, (_, index) => scramble(scramble(index + 1)));
const [PASSED_KEYS, RIGHTS_KEYS, SIDE_KEY] = [7 * 128, 8 * 128, 15 * 128];

export class Board {
  readonly squares = new Uint8Array(128);
  side: number;
  rights: number;
  /** Where a pawn may take en passant, or 0. */
  passed: number;
  /** Plies since a pawn moved or a piece was taken. */
  quiet: number;
  readonly #kings = new Uint8Array(BLACK + 1);
  #piecesKey = 0;
  /** For each move made, what it took and the rights, passed square and count of quiet plies before it. */
  readonly #undo: number[] = [];

  constructor(fen: string) {
    const [, side, rights = "", passed = "-", quiet = "0"] = fen.split(" ");
    for (const [index, letter] of [...squaresOf(fen)].entries()) {
      const piece = LETTERS.indexOf(letter.toLowerCase()) + (letter < "a" ? WHITE : BLACK);
      if (letter !== ".") this.#put((7 - (index >> 3)) * 16 + (index & 7), piece);
    }
    this.side = side === "w" ? WHITE : BLACK;
    this.rights = [..."KQkq"].reduce((sum, right, bit) => sum + (rights.includes(right) ? 1 << bit : 0), 0);
    this.passed = passed === "-" ? 0 : (Number(passed[1]) - 1) * 16 + passed.charCodeAt(0) - 97;
    this.quiet = Number(quiet);
  }

  /** The same for the same position, and almost never for another. */
  get key(): number {
    const rest = (KEYS[PASSED_KEYS + this.passed] ?? 0) ^ (KEYS[RIGHTS_KEYS + this.rights] ?? 0);
    return this.#piecesKey ^ rest ^ (KEYS[SIDE_KEY + this.side] ?? 0);
  }

  at(square: number): number {
    return this.squares[square] ?? 0;
  }

  kingOf(side: number): number {
    return this.#kings[side] ?? 0;
  }

  isInCheck(side: number): boolean {
    return this.isAttacked(this.kingOf(side), side ^ BLACK);
  }

  isAttacked(square: number, by: number): boolean {
    const behind = square - forwardOf(by);
    if (this.#holds(behind - 1, by + PAWN) || this.#holds(behind + 1, by + PAWN)) return true;
    for (const leap of LEAPS) if (this.#holds(square + leap, by + KNIGHT)) return true;
    return this.#isInLine(square, DIAGONAL, by, BISHOP) || this.#isInLine(square, STRAIGHT, by, ROOK);
  }

  /** Makes a move that may leave its king in check. Move 0 passes. */
  make(move: number): void {
    const [from, to] = [fromOf(move), toOf(move)];
    const [piece, taken, passed] = [this.at(from), move && this.at(to), this.passed];
    this.#undo.push(taken | (this.rights << 4) | (passed << 8) | (this.quiet << 15));
    this.passed = 0;
    this.quiet = move && !taken && (piece & KIND) !== PAWN ? this.quiet + 1 : 0;
    if (move) {
      this.rights &= ~((RIGHTS_AT[from] ?? 0) | (RIGHTS_AT[to] ?? 0));
      this.#put(from, 0);
      this.#put(to, promotionOf(move) ? this.side + promotionOf(move) : piece);
      if ((piece & KIND) === KING) this.#swapRook(from, to);
      if ((piece & KIND) === PAWN && passed && to === passed) this.#put(to - forwardOf(this.side), 0);
      if ((piece & KIND) === PAWN && Math.abs(to - from) === 32) this.passed = (from + to) >> 1;
    }
    this.side ^= BLACK;
  }

  unmake(move: number): void {
    const before = this.#undo.pop() ?? 0;
    this.side ^= BLACK;
    this.rights = (before >> 4) & 15;
    this.passed = (before >> 8) & 127;
    this.quiet = before >> 15;
    if (!move) return;
    const [from, to] = [fromOf(move), toOf(move)];
    const piece = promotionOf(move) ? this.side + PAWN : this.at(to);
    this.#put(to, before & 15);
    this.#put(from, piece);
    if ((piece & KIND) === KING) this.#swapRook(from, to);
    if ((piece & KIND) === PAWN && this.passed && to === this.passed)
      this.#put(to - forwardOf(this.side), piece ^ BLACK);
  }

  /** If the king's move is castling, moves the rook to the other of its two squares. */
  #swapRook(from: number, to: number): void {
    if (Math.abs(to - from) !== 2) return;
    const [corner, beside] = [to > from ? to + 1 : to - 2, (from + to) >> 1];
    const rook = this.at(corner);
    this.#put(corner, this.at(beside));
    this.#put(beside, rook);
  }

  #put(square: number, piece: number): void {
    const old = this.at(square);
    if (old) this.#piecesKey ^= KEYS[old * 128 + square] ?? 0;
    if (piece) this.#piecesKey ^= KEYS[piece * 128 + square] ?? 0;
    if ((piece & KIND) === KING) this.#kings[piece & BLACK] = square;
    this.squares[square] = piece;
  }

  #holds(square: number, piece: number): boolean {
    return !(square & OFF) && this.at(square) === piece;
  }

  #isInLine(square: number, steps: number[], by: number, kind: number): boolean {
    for (const step of steps) {
      let at = square + step;
      if (this.#holds(at, by + KING)) return true;
      while (!(at & OFF) && !this.at(at)) at += step;
      if (this.#holds(at, by + kind) || this.#holds(at, by + QUEEN)) return true;
    }
    return false;
  }
}
