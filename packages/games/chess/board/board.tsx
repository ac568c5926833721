import type { PieceSymbol } from "chess.js";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type BoardProps, Chequered, phrase, type SquareLook } from "../../kit/index.ts";
import { analyse, type Promotion } from "../analysis.ts";
import { sideToMove, squaresOf } from "../fen.ts";
import type { ChessMove, ChessOptions, ChessState } from "../rules.ts";
import { Material } from "./material.tsx";
import { Piece } from "./piece.tsx";
import { PromotionChoice } from "./promotion.tsx";
import "./chess.css";

type Props = BoardProps<ChessOptions, ChessState, ChessMove> & { state: ChessState };

function squaresIn(move: ChessMove | null | undefined): string[] {
  return move ? [move.from, move.to] : [];
}

export function Board({ state, ply, facing, moves, last, hint, say, play }: Props): ComponentChildren {
  const { fen, white } = state;
  const [squares, mover, { inCheck }] = [squaresOf(fen), sideToMove(fen), analyse(fen)];
  const [picked, setPicked] = useState<string | null>(null);
  const [promoting, setPromoting] = useState<ChessMove | null>(null);
  useLayoutEffect(() => choose(null), [fen, moves.length === 0]);

  const letterOn = (square: string): string =>
    squares.charAt((8 - Number(square[1])) * 8 + square.charCodeAt(0) - 97);
  const open = moves.filter(({ from }) => from === picked);

  /** Castling is also made by putting the king on its rook. */
  function endsOf(move: ChessMove): string[] {
    const { from, to } = move;
    const castles = /k/i.test(letterOn(from)) && from[0] === "e" && /[cg]/.test(to);
    return castles ? [to, `${to[0] === "g" ? "h" : "a"}${to[1]}`] : [to];
  }

  function moveTo(square: string): void {
    const move = open.find((one) => endsOf(one).includes(square));
    setPicked(null);
    if (move?.promotion) setPromoting(move);
    else if (move) play(move);
  }

  function choose(promotion: Promotion | null): void {
    setPicked(null);
    setPromoting(null);
    if (promoting && promotion) play({ ...promoting, promotion });
  }

  function look(square: string): SquareLook {
    const letter = letterOn(square);
    if (letter === ".") return {};
    const piece = { side: letter < "a" ? "w" : "b", kind: letter.toLowerCase() as PieceSymbol } as const;
    const isChecked = inCheck && piece.kind === "k" && piece.side === mover;
    return {
      piece: <Piece {...piece} />,
      words: phrase(say("piece", piece), isChecked && say("check")),
      class: isChecked ? "chess-check" : "",
    };
  }

  const own = (square: string): boolean =>
    /[a-z]/i.test(letterOn(square)) && letterOn(square) < "a" === (mover === "w");
  return (
    <Chequered
      {...{ ply, picked, look, say }}
      size={8}
      flipped={facing !== null && facing !== white}
      canPick={(square) => moves.length > 0 && own(square)}
      targets={open.flatMap(endsOf)}
      last={squaresIn(last?.move)}
      hint={squaresIn(hint)}
      advice={moves.length > 0 && ply < 2 ? say("advice") : <Material squares={squares} say={say} />}
      note={picked && open.length === 0 ? say(inCheck ? "noHelp" : "stuck") : null}
      over={(placeOf) =>
        promoting && (
          <PromotionChoice side={mover} place={placeOf(promoting.to)} say={say} onChoose={choose} />
        )
      }
      onPick={setPicked}
      onMove={moveTo}
    />
  );
}
