import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { wordsOf } from "../../../platform/i18n.ts";
import type { Table } from "../../../play/table.ts";
import { keepNotes, secretsAreDurable } from "../../../saved/matches.ts";
import { Action } from "../../../ui/action.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { onDemand } from "../../../ui/loading.tsx";

const t = wordsOf("matchSeatAdvice");

const OwnLinks = onDemand(() => import("./own-links.tsx"));

/** Helps a player keep their seat. */
export default function SeatAdvice({ table }: { table: Table }): ComponentChildren {
  const { id, seats } = table;
  const sending = useSignal(false);
  const durable = secretsAreDurable(id);
  function dismiss(): void {
    sending.value = false;
    keepNotes(id, { linkKept: true });
  }
  return (
    <section class="note small stack">
      <p>{durable ? t("urge") : t("blocked")}</p>
      {seats.length > 0 && (
        <div class="row fill">
          <button
            type="button"
            onClick={() => {
              sending.value = true;
            }}
          >
            {t("send")}
          </button>
          {durable && (
            <Action class="quiet" run={dismiss}>
              {t("later")}
            </Action>
          )}
        </div>
      )}
      {sending.value && (
        <Dialog title={t("send")} onClose={dismiss}>
          <OwnLinks table={table} />
        </Dialog>
      )}
    </section>
  );
}
