import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { translated } from "../../../platform/i18n.ts";
import type { Table } from "../../../play/table.ts";
import { changeSecrets, secretsAreDurable } from "../../../saved/matches.ts";
import { Action } from "../../../ui/action.tsx";
import { Dialog } from "../../../ui/at-first-touch.tsx";
import { onDemand } from "../../../ui/loading.tsx";

const t = translated({
  en: {
    blocked: "This browser stores nothing, so your seat is in the address bar. Don't share that address.",
    urge: "A browser can forget your seat. Your private link brings it back.",
    send: "Send my link to myself",
    later: "Not now",
  },
  ru: {
    blocked:
      "Этот браузер ничего не сохраняет, поэтому ваше место записано в адресной строке. Не пересылайте этот адрес.",
    urge: "Браузер может забыть ваше место. Личная ссылка его вернёт.",
    send: "Отправить ссылку себе",
    later: "Не сейчас",
  },
});

const OwnLinks = onDemand(() => import("./own-links.tsx"));

/** Helps a player keep their seat. */
export default function SeatAdvice({ table }: { table: Table }): ComponentChildren {
  const { id, seats } = table;
  const sending = useSignal(false);
  const durable = secretsAreDurable(id);
  function dismiss(): void {
    sending.value = false;
    changeSecrets(id, (secrets) => Object.assign(secrets, { linkKept: true }));
  }
  return (
    <section class="note small stack">
      <p>{durable ? t.urge : t.blocked}</p>
      {seats.length > 0 && (
        <div class="row fill">
          <button
            type="button"
            onClick={() => {
              sending.value = true;
            }}
          >
            {t.send}
          </button>
          {durable && (
            <Action class="quiet" run={dismiss}>
              {t.later}
            </Action>
          )}
        </div>
      )}
      {sending.value && (
        <Dialog title={t.send} onClose={dismiss}>
          <OwnLinks table={table} />
        </Dialog>
      )}
    </section>
  );
}
