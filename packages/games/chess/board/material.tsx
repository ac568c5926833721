import type { PieceSymbol } from "chess.js";
import type { ComponentChildren } from "preact";
import { indices, type Say } from "../../kit/index.ts";
import { Piece } from "./piece.tsx";

const POINTS: [PieceSymbol, number][] = [
  ["q", 9],
  ["r", 5],
  ["b", 3],
  ["n", 3],
  ["p", 1],
];

/** The pieces that each side has and the other hasn't, and the lead that they come to. */
export function Material({ squares, say }: { squares: string; say: Say }): ComponentChildren {
  const count = (letter: string): number => squares.split(letter).length;
  const extras = POINTS.map(([kind, points]) => ({
    kind,
    points,
    more: count(kind.toUpperCase()) - count(kind),
  }));
  const lead = extras.reduce((sum, { points, more }) => sum + points * more, 0);
  return ([1, -1] as const).map((sign) => {
    const side = sign > 0 ? "w" : "b";
    const own = extras.flatMap(({ kind, more }) => indices(Math.max(0, sign * more)).map(() => kind));
    const points = sign * lead;
    return (
      own.length > 0 && (
        <span key={side} class="chess-material">
          {own.map((kind, index) => (
            <Piece key={index} side={side} kind={kind} />
          ))}
          {points > 0 && (
            <b role="img" aria-label={say("lead", { side, points })}>
              +{points}
            </b>
          )}
        </span>
      )
    );
  });
}
