import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { GameInfo } from "../../../../packages/match/index.ts";
import { freshOptionsOf } from "../../games/game.ts";
import { GameOptions } from "../../new-match/game-options.tsx";
import { client } from "../../platform/api.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { Form } from "../../ui/action.tsx";
import type { ScoreTable } from "./scores.tsx";

const t = wordsOf("homeTableForm");

interface TableFormProps {
  game: GameInfo;
  table: ScoreTable;
  onChoose(table: ScoreTable): void;
}

/** Chooses a table of high scores by the game's own options. */
export default function TableForm({
  game,
  table: { type, options },
  onChoose,
}: TableFormProps): ComponentChildren {
  const edited = useSignal(options);
  async function submit(): Promise<void> {
    const fresh = await freshOptionsOf(type, edited.value);
    // Options that the server refuses mustn't be remembered.
    await client.scores(type, fresh);
    onChoose({ type, options: fresh });
  }
  return (
    <Form class="stack table-form" run={submit}>
      <GameOptions
        offer={game}
        options={edited.value}
        players={1}
        forOthers={false}
        onChange={(changed) => {
          edited.value = changed;
        }}
      />
      <button type="submit" class="primary">
        {t("show")}
      </button>
    </Form>
  );
}
