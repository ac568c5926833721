import type { ComponentChildren } from "preact";
import type { Match } from "../../../../../packages/match/index.ts";
import { nameOf, say } from "../../../describe/wording.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import type { Table } from "../../../play/table.ts";
import { answeringSeat } from "../../../play/undo-request.ts";
import { Action } from "../../../ui/action.tsx";

const t = wordsOf("matchUndoRequest");

export default function UndoRequest({
  table,
  request,
}: {
  table: Table;
  request: NonNullable<Match["undoRequest"]>;
}): ComponentChildren {
  const { match, seats } = table;
  const moves = match.ply - request.to;
  const [asked, declining] = [answeringSeat(table, true), answeringSeat(table, false)];
  const mine = !asked && seats.includes(request.player);
  const answer = (accept: boolean) => (): void =>
    table.send({ action: "undo-answer", accept }, asked ?? declining);
  return (
    <section class="note stack request">
      <p role="alert">
        {mine
          ? t("asked", { moves })
          : say("asksUndo", { name: nameOf(match, request.player), count: moves })}
      </p>
      <div class="row fill">
        {asked && (
          <Action class="primary" run={answer(true)}>
            {t("accept")}
          </Action>
        )}
        {declining && <Action run={answer(false)}>{mine ? t("withdraw") : t("decline")}</Action>}
      </div>
    </section>
  );
}
