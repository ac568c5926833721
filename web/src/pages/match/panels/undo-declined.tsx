import type { ComponentChildren } from "preact";
import { nameOf } from "../../../describe/wording.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import type { Table } from "../../../play/table.ts";
import { declinedBy } from "../../../play/undo-request.ts";

const t = wordsOf("matchUndoDeclined");

export default function UndoDeclined({ table }: { table: Table }): ComponentChildren {
  const seat = !table.forecast.ahead && declinedBy(table.session.records.value, table.seats);
  return !!seat && <p class="note">{t("declined", { name: nameOf(table.match, seat) })}</p>;
}
