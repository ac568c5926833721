import type { ComponentChildren } from "preact";
import { nameOf } from "../../../describe/wording.ts";
import { translated } from "../../../platform/i18n.ts";
import type { Table } from "../../../play/table.ts";
import { declinedBy } from "../../../play/undo-request.ts";

const t = translated({
  en: { declined: (name: string) => `${name} declined your undo.` },
  ru: { declined: (name) => `${name} отказывает в возврате хода.` },
});

export default function UndoDeclined({ table }: { table: Table }): ComponentChildren {
  const seat = !table.forecast.ahead && declinedBy(table.session.records.value, table.seats);
  return !!seat && <p class="note">{t.declined(nameOf(table.match, seat))}</p>;
}
