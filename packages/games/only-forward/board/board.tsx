import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import type { BoardProps } from "../../../../web/src/games/board.ts";
import { allEmpty } from "../../helpers/heaps.ts";
import { letter } from "../../kit/cells.ts";
import { marks, phrase } from "../../kit/marks.ts";
import { Prompt } from "../../kit/prompt.tsx";
import { gaps, type OnlyForwardMove, type OnlyForwardOptions, type OnlyForwardState } from "../rules.ts";
import { Field, type Spot } from "./field.tsx";
import { t } from "./strings.ts";
import { SymbolPicker } from "./symbols.tsx";

type Props = BoardProps<OnlyForwardOptions, OnlyForwardState, OnlyForwardMove>;

function isAt(spot: Spot, other: Spot | null): boolean {
  return spot.column === other?.column && spot.row === other.row;
}

export function Board(props: Props): ComponentChildren {
  const { position, ply, last, moves, hint, names, onMove } = props;
  // On a shared device the board turns to whoever moves.
  const viewer = moves.length > 0 ? position.turn : props.viewer;
  const { height, pieces } = position.state;
  const rowsOf = (seat: number): number[] =>
    (pieces[seat - 1] ?? []).map((row) => (seat === viewer ? row : height - 1 - row));
  const [near, far] = [rowsOf(viewer), rowsOf(3 - viewer)];
  const stepsTo = ({ column, row }: Spot): number => row - (near[column] ?? 0);
  const isTarget = (spot: Spot): boolean =>
    moves.length > 0 && stepsTo(spot) > 0 && spot.row < (far[spot.column] ?? 0);

  const [aimed, setAimed] = useState<Spot | null>(null);
  useLayoutEffect(() => setAimed(null), [ply]);
  const keys = useId();

  const hinted = hint && { column: hint.column, row: (near[hint.column] ?? 0) + hint.steps };
  const landed = last && { column: last.move.column, row: rowsOf(last.before.turn)[last.move.column] ?? 0 };
  const trail = last &&
    landed && {
      seat: last.before.turn,
      column: landed.column,
      from: landed.row + (last.before.turn === viewer ? -last.move.steps : last.move.steps),
      to: landed.row,
    };

  function contents(spot: Spot): string {
    const ahead = far[spot.column] ?? 0;
    if (spot.row === ahead) return t.piece(names[2 - viewer] ?? "");
    if (stepsTo(spot) === 0) return phrase(t.piece(names[viewer - 1] ?? ""), t.gap(ahead - spot.row - 1));
    return isTarget(spot) ? t.forward(stepsTo(spot)) : t.empty;
  }

  function pick(spot: Spot, unsure: boolean): void {
    if (unsure && !isAt(spot, aimed)) setAimed(spot);
    else onMove({ column: spot.column, steps: stepsTo(spot) });
  }

  return (
    <div class="board">
      <Field
        {...{ height, viewer, near, far, aimed, trail, isTarget }}
        hint={hinted}
        describedBy={keys}
        describe={(spot) =>
          phrase(contents(spot), isAt(spot, landed) && marks.last, isAt(spot, hinted) && marks.hint)
        }
        onPick={pick}
      />
      <Prompt id={keys} keys={t.keys} note={aimed && t.again(t.move(letter(aimed.column), stepsTo(aimed)))}>
        {moves.length > 0 ? t.advice : allEmpty(gaps(position.state)) && marks.over}
      </Prompt>
      <SymbolPicker viewer={viewer} />
    </div>
  );
}
