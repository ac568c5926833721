import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type BoardProps, classes, Prompt, pen, phrase, useUniqueId } from "../../kit/index.ts";
import { isDeadEnd } from "../dead-end.ts";
import { appendOverflows, type NineteenMove, type NineteenOptions, type NineteenState } from "../rules.ts";
import { useFolding } from "./folding.ts";
import { Sheet } from "./sheet.tsx";
import { Tally } from "./tally.tsx";
import "./nineteen.css";

type Props = BoardProps<NineteenOptions, NineteenState, NineteenMove> & { state: NineteenState };

function pairOf(move: NineteenMove | null | undefined): number[] {
  return move && "pair" in move ? move.pair : [];
}

function partnersOf(cell: number, moves: NineteenMove[]): number[] {
  const cells = moves.filter((move) => pairOf(move).includes(cell)).flatMap(pairOf);
  return cells.filter((other) => other !== cell);
}

export function Board(props: Props): ComponentChildren {
  const { options, state, ply, last, moves, hint, names, settings, language, say, play } = props;
  const position = { options, state, players: state.scores.length, turn: props.turn[0] ?? 1 };
  const { sum } = options;
  const playing = moves.length > 0;
  const mayAppend = moves.some((move) => "append" in move);
  const stuck = mayAppend && moves.length === 1;
  const exhausted = stuck && isDeadEnd(position);
  // With rivals, running out of pairs is the usual ending.
  const dead = exhausted && position.players === 1;
  const whyStuck = say(dead ? "deadEnd" : exhausted ? "lastAppends" : "stuck");

  const [chosen, setChosen] = useState<number | null>(null);
  const [note, setNote] = useState<string | null>(null);
  const choose = (cell: number | null, why: string | null = null): void => {
    setChosen(cell);
    setNote(why);
  };
  const hinted = pairOf(hint);
  useLayoutEffect(() => choose(null), [ply, playing, hinted[0], hinted[1]]);
  const keys = useUniqueId();
  const crossed = pairOf(last?.move);
  const { rows, foldable, fold } = useFolding(state, ply, crossed);

  const highlight = "highlight" in settings && settings.highlight === true;
  const highlighted = useMemo(() => new Set(highlight ? moves.flatMap(pairOf) : []), [moves, highlight]);
  const partners = chosen === null ? [] : partnersOf(chosen, moves);
  const first = chosen === null ? 0 : (state.cells[chosen] ?? 0);

  function pick(cell: number): void {
    const second = state.cells[cell];
    if (!playing) return;
    if (!second || cell === chosen) choose(null);
    else if (chosen === null) choose(cell);
    else if (partners.includes(cell)) play({ pair: [Math.min(chosen, cell), Math.max(chosen, cell)] });
    else
      choose(
        cell,
        say(first === second || first + second === sum ? "apart" : "unequal", { first, second, sum }),
      );
  }

  function append(): void {
    if (!mayAppend) {
      choose(null, playing ? say("notStuck") : null);
      return;
    }
    // An append that doesn't fit may yet be called off at its warning.
    if (!appendOverflows(state)) fold();
    play({ append: true });
  }

  const advice = first === 0 ? "advice" : 2 * first === sum ? "pickSame" : "pickEither";
  const appendHinted = !dead && hint !== null && "append" in hint;
  return (
    <div
      class="board nineteen"
      style={{
        "--width": state.width,
        "--length": sum > 10 ? 2 : 1,
        "--last-pen": pen(position.players > 1 ? (last?.player ?? 1) : 2),
      }}
    >
      <Tally {...{ state, names, language, say }} />
      <Sheet
        {...{ state, rows, crossed, chosen, partners, highlighted, hinted, playing, say }}
        before={(last?.before ?? state).cells}
        describedBy={keys}
        onPick={pick}
      />
      <Prompt id={keys} keys={say("keys")} note={note ?? (stuck ? whyStuck : null)}>
        {playing && say(advice, { first, second: sum - first, sum })}
      </Prompt>
      <div class="board-controls">
        <button
          type="button"
          class={classes(appendHinted ? "hinted" : stuck && !dead && "primary")}
          aria-label={phrase(say("append"), appendHinted && say("hint"))}
          aria-disabled={!mayAppend}
          onClick={append}
        >
          {say("append")}
        </button>
        <button type="button" aria-disabled={!foldable} onClick={fold}>
          {say("fold")}
        </button>
        <label class="check">
          <input
            type="checkbox"
            checked={highlight}
            onChange={() => props.saveSettings({ ...settings, highlight: !highlight })}
          />
          {say("highlight")}
        </label>
      </div>
    </div>
  );
}
