import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { customGame } from "../../describe/game-info.ts";
import { loadView } from "../../games/list.ts";
import { GameOptions } from "../../new-match/fields.tsx";
import { client } from "../../platform/api.ts";
import { translated } from "../../platform/i18n.ts";
import { Form } from "../../ui/action.tsx";
import type { ScoreTable } from "./scores.tsx";

const t = translated({ en: { show: "Show the scores" }, ru: { show: "Показать рекорды" } });

interface TableFormProps {
  table: ScoreTable;
  onChoose(table: ScoreTable): void;
}

/** Chooses a table of high scores by the game's own options. */
export default function TableForm({ table: { type, options }, onChoose }: TableFormProps): ComponentChildren {
  const edited = useSignal(options);
  async function submit(): Promise<void> {
    const fresh = (await loadView(type)).freshOptions(edited.value);
    // Options that the server refuses mustn't be remembered.
    await client.scores(type, fresh);
    onChoose({ type, options: fresh });
  }
  return (
    <Form class="stack table-form" run={submit}>
      <GameOptions
        offer={{ type, schema: customGame(type)?.options }}
        options={edited.value}
        players={1}
        forOthers={false}
        onChange={(changed) => {
          edited.value = changed;
        }}
      />
      <button type="submit" class="primary">
        {t.show}
      </button>
    </Form>
  );
}
