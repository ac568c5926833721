import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { BoardProps, Step } from "../../../../web/src/games/board.ts";
import { remembered } from "../../../../web/src/platform/storage.ts";
import { report } from "../../../../web/src/ui/notice.tsx";
import { classes, marks, pen, phrase } from "../../kit/marks.ts";
import { Prompt } from "../../kit/prompt.tsx";
import { isDeadEnd } from "../dead-end.ts";
import { appendOverflows, type NineteenMove, type NineteenOptions, type NineteenState } from "../rules.ts";
import { useFolding } from "./folding.ts";
import { Sheet } from "./sheet.tsx";
import { t } from "./strings.ts";
import { Tally } from "./tally.tsx";
import "./nineteen.css";

const highlighting = remembered("nineteen-highlight", false);

function pairOf(move: NineteenMove | null | undefined): number[] {
  return move && "pair" in move ? move.pair : [];
}

function partnersOf(cell: number, moves: NineteenMove[]): number[] {
  const cells = moves.filter((move) => pairOf(move).includes(cell)).flatMap(pairOf);
  return cells.filter((other) => other !== cell);
}

/** Asks before an append that ends the game. */
export async function confirmMove({
  before,
  move,
}: Step<NineteenOptions, NineteenState, NineteenMove>): Promise<boolean> {
  if ("pair" in move || !appendOverflows(before.state)) return true;
  return (await import("./warning.ts")).confirmOverflow(before.players);
}

export function Board(props: BoardProps<NineteenOptions, NineteenState, NineteenMove>): ComponentChildren {
  const { position, ply, last, moves, hint, onMove } = props;
  const { state } = position;
  const { sum } = position.options;
  const playing = moves.length > 0;
  const mayAppend = moves.some((move) => "append" in move);
  const stuck = mayAppend && moves.length === 1;
  const exhausted = stuck && isDeadEnd(position);
  // With rivals, running out of pairs is the usual ending.
  const dead = exhausted && position.players === 1;
  const whyStuck = dead ? t.deadEnd : exhausted ? t.lastAppends : t.stuck;

  const [chosen, setChosen] = useState<number | null>(null);
  const [note, setNote] = useState<string | null>(null);
  const choose = (cell: number | null, why: string | null = null): void => {
    setChosen(cell);
    setNote(why);
  };
  const hinted = pairOf(hint);
  useLayoutEffect(() => choose(null), [ply, playing, hinted[0], hinted[1]]);
  const keys = useId();
  const crossed = pairOf(last?.move);
  const { rows, foldable, fold } = useFolding(state, ply, crossed);

  const highlight = highlighting.value;
  const highlighted = useMemo(() => new Set(highlight ? moves.flatMap(pairOf) : []), [moves, highlight]);
  const partners = chosen === null ? [] : partnersOf(chosen, moves);
  const first = chosen === null ? 0 : (state.cells[chosen] ?? 0);

  function pick(cell: number): void {
    const second = state.cells[cell];
    if (!playing) return;
    if (!second || cell === chosen) choose(null);
    else if (chosen === null) choose(cell);
    else if (partners.includes(cell)) onMove({ pair: [Math.min(chosen, cell), Math.max(chosen, cell)] });
    else choose(cell, first === second || first + second === sum ? t.apart : t.unequal(first, second, sum));
  }

  async function append(): Promise<void> {
    if (!mayAppend) return choose(null, playing ? t.notStuck : null);
    const move = { append: true } as const;
    if (appendOverflows(state) && !(await confirmMove({ before: position, move }).catch(report))) return;
    fold();
    onMove(move);
  }

  const appendHinted = !dead && hint !== null && "append" in hint;
  return (
    <div
      class="board nineteen"
      style={{
        "--width": state.width,
        "--length": sum > 10 ? 2 : 1,
        "--last-pen": pen(position.players > 1 ? (last?.before.turn ?? 1) : 2),
      }}
    >
      <Tally position={position} names={props.names} />
      <Sheet
        {...{ state, rows, crossed, chosen, partners, highlighted, hinted, playing }}
        before={(last?.before.state ?? state).cells}
        describedBy={keys}
        onPick={pick}
      />
      <Prompt id={keys} keys={t.keys} note={note ?? (stuck ? whyStuck : null)}>
        {playing && (first ? t.second(first, sum - first) : t.advice(sum))}
      </Prompt>
      <div class="board-controls">
        <button
          type="button"
          class={classes(appendHinted ? "hinted" : stuck && !dead && "primary")}
          aria-label={phrase(t.append, appendHinted && marks.hint)}
          aria-disabled={!mayAppend}
          onClick={append}
        >
          {t.append}
        </button>
        <button type="button" aria-disabled={!foldable} onClick={fold}>
          {t.fold}
        </button>
        <label class="check">
          <input
            type="checkbox"
            checked={highlight}
            onChange={() => {
              highlighting.value = !highlight;
            }}
          />
          {t.highlight}
        </label>
      </div>
    </div>
  );
}
