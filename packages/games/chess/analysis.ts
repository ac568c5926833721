import { Chess, type Square } from "chess.js";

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

/** What chess.js says of a position. */
export interface Analysis {
  legal: Listed[];
  inCheck: boolean;
  /** Neither side has the pieces to mate with. */
  dead: boolean;
}

const MOST_REMEMBERED = 512;

/** One answer asks about the same position several times, and then about each of its moves. */
const remembered = new Map<string, Analysis>();

export function analyse(fen: string): Analysis {
  const known = remembered.get(fen);
  if (known) return known;
  const chess = new Chess(fen, { skipValidation: true });
  const found = { legal: listMoves(chess), inCheck: chess.isCheck(), dead: chess.isInsufficientMaterial() };
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(fen, found);
  return found;
}

export function findLegal(fen: string, { from, to, promotion }: ChessMove): Listed | undefined {
  return analyse(fen).legal.find(
    ({ move }) => move.from === from && move.to === to && move.promotion === promotion,
  );
}

/** Many programs send a `promotion` with every move. */
export function withoutIdlePromotion(fen: string, move: ChessMove): ChessMove {
  return findLegal(fen, move) ? move : { from: move.from, to: move.to };
}

export function sanOf(fen: string, move: ChessMove): string {
  return findLegal(fen, move)?.san ?? `${move.from}${move.to}`;
}

export function fenAfter(fen: string, move: ChessMove): string {
  const chess = new Chess(fen, { skipValidation: true });
  play(chess, move);
  return chess.fen();
}

function play(chess: Chess, { from, to, promotion }: ChessMove): string {
  return chess.move({ from, to, ...(promotion && { promotion }) }).san;
}

/** Square by square, since chess.js's verbose list takes over ten times as long. */
function listMoves(chess: Chess): Listed[] {
  const own = chess.board().flatMap((rank) => rank.filter((piece) => piece?.color === chess.turn()));
  const listed = own.flatMap((piece) => (piece ? movesFrom(chess, piece.square) : []));
  const plain = listed.map(({ san }) => san.replace(/[+#]/, ""));
  for (const [index, entry] of listed.entries()) {
    // Asked about one square, chess.js doesn't say which of two like pieces moves.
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
