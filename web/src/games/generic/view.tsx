import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { BoardProps, GameView, SetupProps, Step } from "../board.ts";
import { marks, phrase } from "../../../../packages/games/kit/marks.ts";
import { inWords, optionsInWords } from "./in-words.ts";
import { MoveList, nameMove } from "./move-list.tsx";
import { Readable } from "./readable.tsx";
import { SchemaFields, withDefaults } from "./schema-fields.tsx";
import { t } from "./strings.ts";
import "./generic.css";

function Paper({ label, value }: { label: string; value: unknown }): ComponentChildren {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide state scrolls, and so needs the keyboard's focus
    <section class="board-paper generic-state" tabIndex={0} aria-label={label}>
      <Readable value={value} />
    </section>
  );
}

function describeMove({ move, draw, words, hidden }: Step): string {
  if (words === null) return "…";
  return phrase(
    hidden ? t.hidden : words || nameMove(move),
    draw && inWords(draw) && `${t.drew} ${inWords(draw)}`,
  );
}

function Board(props: BoardProps): ComponentChildren {
  return (
    <div class="board generic">
      <Paper label={t.position} value={props.position.state} />
      {props.last && (
        <p class="muted generic-last">
          {marks.last}: {describeMove(props.last)}
        </p>
      )}
      <MoveList {...props} />
    </div>
  );
}

function SetupForm({ schema, onSubmit }: SetupProps): ComponentChildren {
  const [setup, setSetup] = useState<object>({});
  return (
    <form
      class="sheet stack"
      aria-label={t.setup}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(withDefaults(schema, setup));
      }}
    >
      <SchemaFields label={t.setup} schema={schema} value={setup} onChange={setSetup} />
      <button type="submit" class="primary">
        {t.ready}
      </button>
    </form>
  );
}

export const view: GameView = {
  rules: null,
  Board,
  Setup: (props) => (
    <div class="board generic">
      {props.submitted ? (
        <Paper label={t.setup} value={props.submitted} />
      ) : (
        <SetupForm key={props.viewer} {...props} />
      )}
    </div>
  ),
  describeMove,
  describeOptions: optionsInWords,
  optionsAt: ({ options }) => options,
  freshOptions: (options) => options,
};
