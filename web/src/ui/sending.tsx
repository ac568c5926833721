import type { ComponentChildren } from "preact";
import { connected } from "../platform/api.ts";
import { translated } from "../platform/i18n.ts";
import type { Command } from "../play/commands.ts";
import { delayed } from "../play/outbox.ts";
import { unsent } from "../saved/unsent.ts";

export const words = translated({
  en: { sending: "Sending", offline: "Offline. Reconnecting…" },
  ru: { sending: "Отправляем", offline: "Нет связи. Подключаемся…" },
});

export const commandNames = translated<Record<Exclude<Command["action"], "moves">, string>>({
  en: {
    move: "move",
    undo: "undo",
    "undo-answer": "answer",
    hint: "hint",
    prepare: "setup",
    resign: "end of the match",
    message: "message",
    create: "new match",
    join: "join",
    reset: "new link",
    rematch: "rematch",
    subscribe: "subscription",
  },
  ru: {
    move: "ход",
    undo: "возврат хода",
    "undo-answer": "ответ",
    hint: "совет",
    prepare: "расстановка",
    resign: "конец партии",
    message: "сообщение",
    create: "новая партия",
    join: "вступление",
    reset: "новая ссылка",
    rematch: "реванш",
    subscribe: "подписка",
  },
});

/** On every page: whether the server is out of reach, and what it hasn't answered, in any match. */
export function Connection(): ComponentChildren {
  const offline = !connected.value;
  const actions =
    offline || delayed.value
      ? Object.values(unsent.value).flatMap((queue) =>
          queue.flatMap((command) =>
            command.action === "moves" ? command.moves.map(() => "move" as const) : command.action,
          ),
        )
      : [];
  const list = [...new Set(actions)].map((action) => {
    const count = actions.filter((other) => other === action).length;
    return commandNames[action] + (count > 1 ? ` × ${count}` : "");
  });
  return (
    <div class="connection" role="status">
      {(offline || list.length > 0) && (
        <p class={offline ? "" : "sending"}>
          {offline && words.offline} {list.length > 0 && `${words.sending}: ${list.join(", ")}`}
        </p>
      )}
    </div>
  );
}
