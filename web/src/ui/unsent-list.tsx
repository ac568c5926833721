import type { ComponentChildren } from "preact";
import { translated } from "../platform/i18n.ts";
import type { Command } from "../play/commands.ts";

export const commandNames = translated<Record<Exclude<Command["action"], "moves">, string>>({
  en: {
    move: "move",
    undo: "undo",
    "undo-answer": "answer",
    tie: "draw",
    extend: "extra time",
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
    tie: "ничья",
    extend: "добавка времени",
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

export function UnsentList({ commands }: { commands: Command[] }): ComponentChildren {
  const actions = commands.flatMap((command) =>
    command.action === "moves" ? command.moves.map(() => "move" as const) : command.action,
  );
  const list = [...new Set(actions)].map((action) => {
    const count = actions.filter((other) => other === action).length;
    return commandNames[action] + (count > 1 ? ` × ${count}` : "");
  });
  return `: ${list.join(", ")}`;
}
