import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { allEmpty } from "../../helpers/heaps.ts";
import { type BoardProps, Prompt, phrase, useUniqueId } from "../../kit/index.ts";
import { describeMove } from "../describe.ts";
import { gaps, type OnlyForwardMove, type OnlyForwardOptions, type OnlyForwardState } from "../rules.ts";
import { Field, type Spot } from "./field.tsx";
import { chosenSymbols, SymbolPicker } from "./symbols.tsx";

type Props = BoardProps<OnlyForwardOptions, OnlyForwardState, OnlyForwardMove> & { state: OnlyForwardState };

function isAt(spot: Spot, other: Spot | null): boolean {
  return spot.column === other?.column && spot.row === other.row;
}

export function Board(props: Props): ComponentChildren {
  const { state, ply, last, moves, hint, names, say } = props;
  const viewer = props.facing ?? 1;
  // In analysis the far side moves too.
  const mover = props.viewer ?? viewer;
  const { height, pieces } = state;
  const rowsOf = (seat: number): number[] =>
    (pieces[seat - 1] ?? []).map((row) => (seat === viewer ? row : height - 1 - row));
  const [near, far] = [rowsOf(viewer), rowsOf(3 - viewer)];
  const stepsTo = ({ column, row }: Spot): number =>
    mover === viewer ? row - (near[column] ?? 0) : (far[column] ?? 0) - row;
  const moveTo = (spot: Spot): OnlyForwardMove => ({ column: spot.column, steps: stepsTo(spot) });
  const isTarget = (spot: Spot): boolean =>
    moves.length > 0 && spot.row > (near[spot.column] ?? 0) && spot.row < (far[spot.column] ?? 0);

  const [aimed, setAimed] = useState<Spot | null>(null);
  useLayoutEffect(() => setAimed(null), [ply]);
  const keys = useUniqueId();

  const hinted = hint && { column: hint.column, row: (near[hint.column] ?? 0) + hint.steps };
  const landed = last?.move
    ? { column: last.move.column, row: rowsOf(last.player)[last.move.column] ?? 0 }
    : null;
  const trail = last?.move &&
    landed && {
      seat: last.player,
      column: landed.column,
      from: landed.row + (last.player === viewer ? -last.move.steps : last.move.steps),
      to: landed.row,
    };

  function contents(spot: Spot): string {
    const ahead = far[spot.column] ?? 0;
    if (spot.row === ahead) return say("piece", { name: names[2 - viewer] ?? "" });
    if (spot.row === near[spot.column])
      return phrase(
        say("piece", { name: names[viewer - 1] ?? "" }),
        say("gap", { cells: ahead - spot.row - 1 }),
      );
    return isTarget(spot) ? say("forward", { steps: stepsTo(spot) }) : say("empty");
  }

  function pick(spot: Spot, unsure: boolean): void {
    if (unsure && !isAt(spot, aimed)) setAimed(spot);
    else props.play(moveTo(spot));
  }

  return (
    <div class="board">
      <Field
        {...{ height, viewer, mover, near, far, aimed, trail, isTarget, say }}
        symbols={chosenSymbols(props.settings)}
        hint={hinted}
        describedBy={keys}
        describe={(spot) =>
          phrase(contents(spot), isAt(spot, landed) && say("last"), isAt(spot, hinted) && say("hint"))
        }
        onPick={pick}
      />
      <Prompt
        id={keys}
        keys={say("keys")}
        note={aimed && say("again", { move: describeMove(moveTo(aimed), say) })}
      >
        {moves.length > 0 ? say("advice") : allEmpty(gaps(state)) && say("over")}
      </Prompt>
      <SymbolPicker {...props} viewer={viewer} />
    </div>
  );
}
