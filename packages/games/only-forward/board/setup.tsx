import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import type { SetupProps } from "../../../../web/src/games/board.ts";
import { Prompt } from "../../kit/prompt.tsx";
import { homeRows, type OnlyForwardOptions, type OnlyForwardSetup, randomSetup } from "../rules.ts";
import { loadDraft, saveDraft } from "./drafts.ts";
import { Field, type Spot } from "./field.tsx";
import { t } from "./strings.ts";
import { SymbolPicker } from "./symbols.tsx";

type Props = SetupProps<OnlyForwardOptions, OnlyForwardSetup>;

function Placement({ options, viewer, submitted, onSubmit }: Props): ComponentChildren {
  const shuffled = (): number[] => randomSetup(options, (bound) => Math.floor(Math.random() * bound)).rows;
  const [draft, setDraft] = useState(() => loadDraft(viewer) ?? shuffled());
  useLayoutEffect(() => saveDraft(viewer, draft), [draft]);
  const rows = submitted?.rows ?? draft;
  const home = homeRows(options.height);
  const isTarget = ({ column, row }: Spot): boolean => !submitted && row < home && row !== rows[column];
  const keys = useId();

  function describe(spot: Spot): string {
    if (spot.row === rows[spot.column]) return t.yours;
    return isTarget(spot) ? t.place : t.empty;
  }

  return (
    <div class="board forward-setup">
      <Field
        {...{ viewer, isTarget, describe }}
        height={options.height}
        near={rows}
        far={null}
        describedBy={keys}
        onPick={({ column, row }) => setDraft(rows.with(column, row))}
      />
      <div class="board-controls">
        <button type="button" aria-disabled={!!submitted} onClick={() => setDraft(shuffled())}>
          {t.random}
        </button>
        <button
          type="button"
          class="primary"
          aria-disabled={!!submitted}
          onClick={() => submitted || onSubmit({ rows })}
        >
          {t.ready}
        </button>
      </div>
      <Prompt id={keys} keys={t.keys}>
        {submitted ? t.placed : t.placing}
      </Prompt>
      <SymbolPicker viewer={viewer} />
    </div>
  );
}

/** The key keeps one seat's draft from showing to the next when a device is passed around. */
export function Setup(props: Props): ComponentChildren {
  return <Placement key={props.viewer} {...props} />;
}
