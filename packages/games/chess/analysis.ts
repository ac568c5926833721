import { Chess, SQUARES, type Square } from "chess.js";

export type Promotion = "q" | "r" | "b" | "n";

export interface ChessMove {
  from: string;
  to: string;
  promotion?: Promotion | undefined;
}

export interface Listed {
  move: ChessMove;
  san: string;
}

/** What chess.js says of a position. Replaying a match asks about one move in each, so the list waits until it's wanted. */
class Analysis {
  readonly inCheck: boolean;
  /** Neither side has the pieces to mate with. */
  readonly dead: boolean;
  readonly #chess: Chess;
  readonly #own: Square[];
  readonly #bySquare = new Map<Square, Listed[]>();
  #legal: Listed[] | undefined;

  constructor(fen: string) {
    const chess = new Chess(fen, { skipValidation: true });
    this.#chess = chess;
    this.#own = SQUARES.filter((square) => chess.get(square)?.color === chess.turn());
    this.inCheck = chess.isCheck();
    this.dead = chess.isInsufficientMaterial();
  }

  get canMove(): boolean {
    return this.#own.some((square) => this.#movesFrom(square).length > 0);
  }

  /** Square by square, since chess.js's verbose list takes over ten times as long. */
  get legal(): Listed[] {
    this.#legal ??= toldApart(
      this.#chess,
      this.#own.flatMap((square) => this.#movesFrom(square)),
    );
    return this.#legal;
  }

  allows(move: ChessMove): boolean {
    const from = this.#own.find((square) => square === move.from);
    return !!from && !!findIn(this.#movesFrom(from), move);
  }

  /** A move's name depends only on the like pieces that could go to the same square, and a pawn's on none. */
  sanOf(move: ChessMove): string | undefined {
    if (this.#legal) return findIn(this.#legal, move)?.san;
    const type = this.#chess.get(move.from as Square)?.type;
    const alike = this.#own
      .filter((square) => (type === "p" ? square === move.from : this.#chess.get(square)?.type === type))
      .flatMap((square) => this.#movesFrom(square))
      .filter((listed) => listed.move.to === move.to);
    return findIn(toldApart(this.#chess, alike), move)?.san;
  }

  #movesFrom(square: Square): Listed[] {
    const listed = this.#bySquare.get(square) ?? movesFrom(this.#chess, square);
    this.#bySquare.set(square, listed);
    return listed;
  }
}

const MOST_REMEMBERED = 256;

/** One answer asks about the same position several times, and then about each of its moves. */
const remembered = new Map<string, Analysis>();

export function analyse(fen: string): Analysis {
  const known = remembered.get(fen);
  if (known) return known;
  const found = new Analysis(fen);
  if (remembered.size >= MOST_REMEMBERED) remembered.delete(remembered.keys().next().value ?? "");
  remembered.set(fen, found);
  return found;
}

function findIn(listed: Listed[], { from, to, promotion }: ChessMove): Listed | undefined {
  return listed.find(({ move }) => move.from === from && move.to === to && move.promotion === promotion);
}

/** Many programs send a `promotion` with every move. */
export function withoutIdlePromotion(fen: string, move: ChessMove): ChessMove {
  return analyse(fen).allows(move) ? move : { from: move.from, to: move.to };
}

export function sanOf(fen: string, move: ChessMove): string {
  return analyse(fen).sanOf(move) ?? `${move.from}${move.to}`;
}

export function fenAfter(fen: string, move: ChessMove): string {
  const chess = new Chess(fen, { skipValidation: true });
  play(chess, move);
  return chess.fen();
}

function play(chess: Chess, { from, to, promotion }: ChessMove): string {
  return chess.move({ from, to, ...(promotion && { promotion }) }).san;
}

/** Asked about one square, chess.js doesn't say which of two like pieces moves. */
function toldApart(chess: Chess, listed: Listed[]): Listed[] {
  const plain = listed.map(({ san }) => san.replace(/[+#]/, ""));
  for (const [index, entry] of listed.entries()) {
    if (!plain.some((other, at) => at !== index && other === plain[index])) continue;
    entry.san = play(chess, entry.move);
    chess.undo();
  }
  return listed;
}

export function movesFrom(chess: Chess, from: Square): Listed[] {
  return chess.moves({ square: from }).map((san) => {
    const castled = `${san.startsWith("O-O-O") ? "c" : "g"}${from[1]}`;
    const [, to = castled, piece] = /([a-h][1-8])(?:=(.))?/.exec(san) ?? [];
    return { move: { from, to, ...(piece && { promotion: piece.toLowerCase() as Promotion }) }, san };
  });
}
