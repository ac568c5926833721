import type { ComponentChildren } from "preact";
import type { BoardProps } from "../../../../packages/games/board.ts";
import { wordsOf } from "../../platform/i18n.ts";
import type { Table } from "../../play/table.ts";
import { Form } from "../../ui/action.tsx";
import { describePlayed } from "../words.ts";
import { MoveList } from "./move-list.tsx";
import { Readable } from "./readable.tsx";
import type { Schema } from "./schema-fields.tsx";
import { SchemaFields, withDefaults } from "./schema-fields.tsx";
import "./generic.css";

const t = wordsOf("generic");

function Paper({ label, value }: { label: string; value: unknown }): ComponentChildren {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide state scrolls, and so needs the keyboard's focus
    <section class="board-paper generic-state" tabIndex={0} aria-label={label}>
      <Readable value={value} />
    </section>
  );
}

interface GenericProps {
  table: Table;
  props: Omit<BoardProps, "signal">;
}

/** For a game with no board: its state as tables, and its moves as buttons or a form. */
export default function Generic({ table: { game, match, scene }, props }: GenericProps): ComponentChildren {
  const { state, setup, viewer, active, say } = props;
  const { last, moves, position } = scene.value;
  const describe = (move: object, index: number): string =>
    describePlayed(game, { before: game.rules && position, move, words: match.descriptions?.[index] });

  return (
    <div class="board generic">
      {match.counts.deal ? (
        <>
          <Paper label={t("position")} value={state} />
          {last && (
            <p class="muted generic-last">
              {say("last")}: {describePlayed(game, last)}
            </p>
          )}
          {active && !moves ? (
            <SchemaForm
              label={t("yourMove")}
              action={t("play")}
              schema={game.info?.move}
              onSubmit={props.play}
              {...props}
            />
          ) : (
            <MoveList {...props} describe={describe} />
          )}
        </>
      ) : setup ? (
        <Paper label={t("setup")} value={setup} />
      ) : (
        <SchemaForm
          key={viewer}
          label={t("setup")}
          action={t("ready")}
          schema={game.info?.setup}
          onSubmit={props.prepare}
          {...props}
        />
      )}
    </div>
  );
}

interface SchemaFormProps extends Pick<BoardProps, "draft" | "saveDraft" | "ply"> {
  label: string;
  action: string;
  schema: Schema | undefined;
  onSubmit(value: object): void;
}

/** What is typed outlasts a reload and a refusal, but not the position that it was meant for. */
function SchemaForm({
  label,
  action,
  schema,
  onSubmit,
  draft,
  saveDraft,
  ply,
}: SchemaFormProps): ComponentChildren {
  const kept: { ply?: number; typed?: object } = draft ?? {};
  const value = (kept.ply === ply && kept.typed) || {};
  return (
    <Form class="sheet stack" label={label} run={() => onSubmit(withDefaults(schema, value))}>
      <SchemaFields
        key={ply}
        label={label}
        schema={schema}
        value={value}
        onChange={(typed) => saveDraft({ ...kept, ply, typed })}
      />
      <button type="submit" class="primary">
        {action}
      </button>
    </Form>
  );
}
