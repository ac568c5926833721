import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { translated } from "../../../platform/i18n.ts";
import type { Table } from "../../../play/table.ts";
import { changeSecrets, secretsAreDurable } from "../../../saved/matches.ts";
import { Action } from "../../../ui/action.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { onDemand } from "../../../ui/loading.tsx";

const t = translated({
  en: {
    spent: "This invitation has been used. You can watch, or resume with your private link.",
    refused: "Your link to this seat no longer works. Use the newer one, or ask the host for an invitation.",
    blocked: "This browser stores nothing, so your seat is in the address bar. Don't share that address.",
    urge: "A browser can forget your seat. Your private link brings it back.",
    send: "Send my link to myself",
    later: "Not now",
  },
  ru: {
    spent: "Это приглашение уже использовано. Можно смотреть или вернуться по личной ссылке.",
    refused:
      "Ваша ссылка на это место больше не работает. Откройте новую или попросите приглашение у создателя партии.",
    blocked:
      "Этот браузер ничего не сохраняет, поэтому ваше место записано в адресной строке. Не пересылайте этот адрес.",
    urge: "Браузер может забыть ваше место. Личная ссылка его вернёт.",
    send: "Отправить ссылку себе",
    later: "Не сейчас",
  },
});

const PrivateLink = onDemand(() => import("./private-link.tsx"));
const PasteLink = onDemand(() => import("../../../ui/paste-link.tsx"));

/** Helps a player keep their seat, or get it back. */
export default function SeatAdvice({
  table,
  inviteSpent,
}: {
  table: Table;
  inviteSpent: boolean;
}): ComponentChildren {
  const { id, seats, tokenRefused } = table;
  const sending = useSignal(false);
  if (seats.length === 0 && (inviteSpent || tokenRefused.value)) {
    return (
      <section class="note stack">
        <p>{inviteSpent ? t.spent : t.refused}</p>
        <PasteLink />
      </section>
    );
  }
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
          <PrivateLink table={table} />
        </Dialog>
      )}
    </section>
  );
}
