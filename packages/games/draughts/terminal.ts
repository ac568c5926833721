import type { Say } from "../../words/say.ts";
import type { Typing } from "../game.ts";
import { chequeredText } from "../kit/plain-text.ts";
import type { Position } from "../rules.ts";
import { writeFen } from "./fen.ts";
import { legalIn } from "./legal.ts";
import { readSquare, writeRoute } from "./notation.ts";
import type { DraughtsMove, DraughtsOptions, DraughtsState } from "./rules.ts";
import { VARIANTS } from "./variants.ts";

type DraughtsPosition = Position<DraughtsOptions, DraughtsState>;

/** A player sits at the bottom. Where moves are written in numbers, those are drawn alongside. */
export function text({ options, state }: DraughtsPosition, seat: number | null, say: Say): string {
  const variant = VARIANTS[options.rules];
  const { size, rows, columns } = variant.board;
  const side = seat ? (seat === state.white ? "w" : "b") : "none";
  const draw = (mark: (square: number) => string): string[] => {
    const cells = new Array<string>(size * size).fill("");
    for (const [square, row] of rows.entries()) cells[row * size + (columns[square] ?? 0)] = mark(square);
    return chequeredText(cells, side === "b");
  };
  const pieces = draw((square) => state.squares.charAt(square));
  const numbers = variant.numbered ? draw((square) => `${square + 1}`).slice(0, size) : [];
  return [
    ...pieces.map((line, row) => `${line}    ${numbers[row]?.slice(2) ?? ""}`.trimEnd()),
    say("text.key", { side }),
    `FEN: ${writeFen(variant, state)}`,
  ].join("\n");
}

export const typing: Typing<DraughtsOptions, DraughtsState, DraughtsMove> = {
  ask({ options, state }) {
    const variant = VARIANTS[options.rules];
    const { listed } = legalIn(variant, state);
    const written = listed.map((route) => writeRoute(variant, route, listed));
    return listed[0]?.taken.length
      ? `Your move, and you have to capture. Type ${written.slice(0, 6).join(" or ")}, or help.`
      : `Your move. Type it like ${written[0]}, or help.`;
  },

  read(line, { options }) {
    const variant = VARIANTS[options.rules];
    const named = line.split(/[\s:x×-]+|(?<=\d)(?=[a-j])/);
    // A light square is passed on, so that its refusal can say what is wrong with it.
    const path = named.flatMap(
      (square) => variant.board.names[readSquare(variant, square)] ?? /^[a-h][1-8]$/.exec(square)?.[0] ?? [],
    );
    return path.length > 1 && path.length === named.length ? { path } : null;
  },
};
