import type { ComponentChildren } from "preact";
import { connected } from "../platform/api.ts";
import { translated } from "../platform/i18n.ts";
import { delayed } from "../play/outbox.ts";
import { unsent } from "../saved/unsent.ts";
import { UnsentList } from "./at-first-touch.tsx";

export const words = translated({
  en: { sending: "Sending", offline: "Offline. Reconnecting…" },
  ru: { sending: "Отправляем", offline: "Нет связи. Подключаемся…" },
});

/** On every page: whether the server is out of reach, and what it hasn't answered, in any match. */
export function Connection(): ComponentChildren {
  const offline = !connected.value;
  const commands = offline || delayed.value ? Object.values(unsent.value).flat() : [];
  return (
    <div class="connection" role="status">
      {(offline || commands.length > 0) && (
        <p class={offline ? "" : "sending"}>
          {offline && words.offline}{" "}
          {commands.length > 0 && [words.sending, <UnsentList key="" commands={commands} />]}
        </p>
      )}
    </div>
  );
}
