import type { ComponentChildren } from "preact";
import type { BoardProps } from "../../../../packages/games/board.ts";
import { NO_SEAT } from "../../../../packages/match/index.ts";
import { wordsOf } from "../../platform/i18n.ts";
import type { Scene } from "../../play/scene.ts";
import type { Table } from "../../play/table.ts";
import { draftOf, saveDraft } from "../../saved/boards.ts";
import { Form } from "../../ui/action.tsx";
import { describePlayed, labelled } from "../words.ts";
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
  scene: Scene;
  props: Omit<BoardProps, "signal">;
}

/** For a game with no board: its state as tables, and its moves as buttons or a form. */
export default function Generic({
  table: { id, game, match },
  scene,
  props,
}: GenericProps): ComponentChildren {
  const { state, setup, viewer, active, say } = props;
  const { last, moves, position } = scene;
  const describe = (move: object, index: number): string =>
    describePlayed(game, {
      before: game.rules && position,
      move,
      words: scene.tried ? undefined : match.descriptions?.[index],
    });

  // The server lists the newest version's shapes, so an older match's are typed as JSON.
  const schemaOf = (name: "move" | "setup"): Schema | undefined =>
    game.info?.version === match.version
      ? labelled(game.info[name], game.info.translation.fields)
      : undefined;
  // While a seat stays active, the others' moves don't end its turn.
  const turn = match.active?.find(({ player }) => player === viewer)?.since ?? match.lastChange;
  const form = { id, seat: viewer ?? NO_SEAT, turn };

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
              schema={schemaOf("move")}
              onSubmit={props.play}
              {...form}
            />
          ) : (
            <MoveList {...props} describe={describe} />
          )}
        </>
      ) : setup ? (
        <Paper label={t("setup")} value={setup} />
      ) : (
        <SchemaForm
          label={t("setup")}
          action={t("ready")}
          schema={schemaOf("setup")}
          onSubmit={props.prepare}
          {...form}
        />
      )}
    </div>
  );
}

interface SchemaFormProps {
  id: string;
  seat: number;
  /** The record that began the seat's turn. */
  turn: number;
  label: string;
  action: string;
  schema: Schema | undefined;
  onSubmit(value: object): void;
}

/** What is typed outlasts a reload and a refusal, but not the turn that it was meant for. */
function SchemaForm({ label, action, schema, onSubmit, id, seat, turn }: SchemaFormProps): ComponentChildren {
  const kept: { turn?: number; typed?: object } = draftOf(id, seat, "form") ?? {};
  const value = (kept.turn === turn && kept.typed) || {};
  return (
    <Form class="sheet stack" label={label} run={() => onSubmit(withDefaults(schema, value))}>
      <SchemaFields
        key={`${seat} ${turn}`}
        label={label}
        schema={schema}
        value={value}
        onChange={(typed) => saveDraft(id, seat, { turn, typed }, "form")}
      />
      <button type="submit" class="primary">
        {action}
      </button>
    </Form>
  );
}
