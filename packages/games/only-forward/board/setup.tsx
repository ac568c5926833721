import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type BoardProps, Prompt, useUniqueId } from "../../kit/index.ts";
import {
  homeRows,
  type OnlyForwardMove,
  type OnlyForwardOptions,
  type OnlyForwardSetup,
  type OnlyForwardState,
  randomSetup,
} from "../rules.ts";
import { Field, type Spot } from "./field.tsx";
import { chosenSymbols, SymbolPicker } from "./symbols.tsx";

type Props = BoardProps<OnlyForwardOptions, OnlyForwardState, OnlyForwardMove, OnlyForwardSetup> & {
  viewer: number;
};

/** The rows of a saved draft, if they fit this board. */
function savedRows({ draft, options }: Props): number[] | null {
  const rows = draft && "rows" in draft ? draft.rows : null;
  const fits = (row: number): boolean => Number.isInteger(row) && row >= 0 && row < homeRows(options.height);
  return Array.isArray(rows) && rows.length === options.width && rows.every(fits) ? rows : null;
}

export function Placement(props: Props): ComponentChildren {
  const { options, viewer, setup: submitted, say } = props;
  const shuffled = (): number[] => randomSetup(options, (bound) => Math.floor(Math.random() * bound)).rows;
  const [draft, setDraft] = useState(() => savedRows(props) ?? shuffled());
  useEffect(() => {
    if (!submitted) props.saveDraft({ rows: draft });
  }, [draft]);
  const rows = submitted?.rows ?? draft;
  const home = homeRows(options.height);
  const isTarget = ({ column, row }: Spot): boolean => !submitted && row < home && row !== rows[column];
  const keys = useUniqueId();

  function describe(spot: Spot): string {
    if (spot.row === rows[spot.column]) return say("yours");
    return isTarget(spot) ? say("place") : say("empty");
  }

  return (
    <div class="board forward-setup">
      <Field
        {...{ viewer, isTarget, describe, say }}
        symbols={chosenSymbols(props.settings)}
        height={options.height}
        near={rows}
        far={null}
        describedBy={keys}
        onPick={({ column, row }) => setDraft(rows.with(column, row))}
      />
      <div class="board-controls">
        <button type="button" aria-disabled={!!submitted} onClick={() => setDraft(shuffled())}>
          {say("random")}
        </button>
        <button
          type="button"
          class="primary"
          aria-disabled={!!submitted}
          onClick={() => submitted || props.prepare({ rows })}
        >
          {say("ready")}
        </button>
      </div>
      <Prompt id={keys} keys={say("keys")}>
        {submitted ? say("placed") : say("placing")}
      </Prompt>
      <SymbolPicker {...props} />
    </div>
  );
}
