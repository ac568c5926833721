import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type BoardProps, Chequered, classes, phrase, type SquareLook } from "../../kit/index.ts";
import { legalIn, tidied, toMove } from "../legal.ts";
import { crowned, distinct, isKing, type Route, sideOf } from "../routes.ts";
import type { DraughtsMove, DraughtsOptions, DraughtsState } from "../rules.ts";
import { VARIANTS } from "../variants.ts";
import { Piece } from "./piece.tsx";
import "./draughts.css";

type Props = BoardProps<DraughtsOptions, DraughtsState, DraughtsMove> & { state: DraughtsState };

/** How near a tie has to be, in moves each, before the board counts down to it. */
const WARNING_MOVES = 16;

export function Board({
  options,
  state,
  ply,
  facing,
  moves,
  last,
  hint,
  say,
  play,
}: Props): ComponentChildren {
  const variant = VARIANTS[options.rules];
  const { names, size } = variant.board;
  const { squares, side } = state;
  /** The square that the picked piece started from, and each that it has landed on so far. */
  const [entered, setEntered] = useState<number[]>([]);
  useLayoutEffect(() => setEntered([]), [squares, side, moves.length === 0]);

  // Every route, and not just the listed moves: a round trip may be made either way.
  const routes = moves.length > 0 ? legalIn(variant, state).routes : [];
  const open = routes.filter(
    ({ path }) => entered.length > 0 && entered.every((at, step) => path[step] === at),
  );
  const [start, here, isUnderWay] = [entered[0], entered.at(-1), entered.length > 1];
  const jumped = isUnderWay ? (open[0]?.taken.slice(0, entered.length - 1) ?? []) : [];
  const toTake = routes[0]?.taken.length ?? 0;

  function pieceOn(square: number): string {
    const moving = squares.charAt(start ?? 0);
    if (square !== here) return square === start ? "." : squares.charAt(square);
    return variant.crownsInPassing
      ? entered.reduce((piece, at) => crowned(variant, piece, at), moving)
      : moving;
  }

  const next = open.map(({ path }) => path[entered.length] ?? -1);
  const listed = distinct(open);
  const isOnlyEnd = ({ path }: Route): boolean =>
    path.at(-1) !== here && listed.filter((other) => other.path.at(-1) === path.at(-1)).length === 1;
  const direct = listed.filter(isOnlyEnd);
  const named = (some: (number | undefined)[]): string[] =>
    some.flatMap((square) => names[square ?? -1] ?? []);

  function moveTo(name: string): void {
    const to = names.indexOf(name);
    const path = [...entered, to];
    const whole = next.includes(to)
      ? open.find((route) => `${route.path}` === `${path}`)
      : direct.find((route) => route.path.at(-1) === to);
    setEntered(whole ? [] : path);
    if (whole) play(tidied(variant, state, toMove(variant, whole)));
  }

  function look(name: string): SquareLook {
    const square = names.indexOf(name);
    if (square < 0) return {};
    const [piece, number] = [pieceOn(square), variant.numbered ? square + 1 : undefined];
    const owner = sideOf(piece);
    if (!owner)
      return { number, class: classes(sideOf(last?.before?.squares[square]) === side && "draughts-taken") };
    const isBound = toTake > 0 && !isUnderWay && routes.some(({ path }) => path[0] === square);
    const isJumped = jumped.includes(square);
    const words = say("piece", { side: owner, kind: isKing(piece) ? "king" : "man" });
    return {
      number,
      piece: <Piece piece={piece} />,
      words: phrase(words, isBound && say("mustTake"), isJumped && say("jumped")),
      class: classes(isBound && "draughts-bound", isJumped && "draughts-jumped"),
    };
  }

  function advise(): string | null {
    if (toTake > 0) return say(variant.takesMost ? "captureMost" : "capture", { count: toTake });
    const plies = Math.min(2 * variant.kingMoves - state.seen.length, ...Object.values(state.countdowns));
    const isCounted = state.seen.length > variant.kingMoves || Object.keys(state.countdowns).length > 0;
    if (isCounted && plies > 0 && plies <= 2 * WARNING_MOVES)
      return say("tieIn", { moves: Math.ceil(plies / 2) });
    return moves.length > 0 && ply < 2 ? say("advice") : null;
  }

  const stuck = here !== undefined && open.length === 0 ? say(toTake > 0 ? "another" : "stuck") : null;
  return (
    <Chequered
      {...{ size, ply, look, isUnderWay, say }}
      numbered={variant.numbered}
      flipped={facing === null ? variant.opens === "b" : facing !== state.white}
      canPick={(name) => routes.length > 0 && sideOf(pieceOn(names.indexOf(name))) === side}
      picked={names[here ?? -1] ?? null}
      targets={named(next)}
      shortcuts={named(direct.map(({ path }) => path.at(-1)))}
      last={isUnderWay ? named(entered) : (last?.move?.path ?? [])}
      hint={hint?.path ?? []}
      advice={advise()}
      note={isUnderWay ? say("onward") : stuck}
      onPick={(name) => setEntered(name ? [names.indexOf(name)] : [])}
      onMove={moveTo}
    />
  );
}
