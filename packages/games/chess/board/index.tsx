import type { ComponentChildren } from "preact";
import {
  type BoardProps,
  drawWith,
  FenField,
  FirstMover,
  isDecided,
  type OptionsProps,
  type Step,
} from "../../kit/index.ts";
import type { Position } from "../../rules.ts";
import { sanOf } from "../analysis.ts";
import { completed, flawOfFen, moveNumber, START, sideToMove } from "../fen.ts";
import { type ChessMove, type ChessOptions, type ChessState, chessRules as rules } from "../rules.ts";
import { Board } from "./board.tsx";

export { rules };

export default drawWith<BoardProps<ChessOptions, ChessState, ChessMove>>(
  (props) => props.state && <Board {...props} state={props.state} />,
);

function Options(props: OptionsProps<ChessOptions>): ComponentChildren {
  const { options, say, onChange } = props;
  const flaw = options.fen ? flawOfFen(options.fen) : null;
  return (
    <div class="stack">
      <FirstMover {...props} byDefault={1} legend={say(options.fen ? "firstMove" : "form.white")} />
      <FenField
        {...{ say, fen: options.fen, help: say("form.help"), example: START }}
        problem={
          flaw
            ? say(flaw.key, flaw.values)
            : isDecided(rules, { ...options, first: 1 })
              ? say("decided")
              : null
        }
        onChange={(fen) => onChange({ ...options, fen })}
      />
    </div>
  );
}

export const drawOptions = drawWith<OptionsProps<ChessOptions>>(Options);

export function describeStep({ before, move }: Step<ChessOptions, ChessState, ChessMove>): string {
  return sanOf(before.state.fen, move);
}

export function pairsFrom({ fen = START }: ChessOptions): number {
  return 2 * (moveNumber(completed(fen)) - 1) + (sideToMove(completed(fen)) === "w" ? 0 : 1);
}

export function optionsAt({ state: { fen, white } }: Position<ChessOptions, ChessState>): ChessOptions {
  return { fen, first: sideToMove(fen) === "w" ? white : 3 - white };
}

/** Each seat keeps its colour. */
export function freshOptions({ fen, first }: Partial<ChessOptions>): Partial<ChessOptions> {
  const wasBlacks = fen !== undefined && sideToMove(completed(fen)) === "b";
  return first === undefined ? {} : { first: wasBlacks && first !== "random" ? 3 - first : first };
}
