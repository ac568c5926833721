import type { ComponentChildren } from "preact";
import { translated } from "../platform/i18n.ts";
import type { Command } from "../play/commands.ts";

const t = translated<Record<Exclude<Command["action"], "moves"> | "leave", string>>({
  en: {
    move: "move",
    undo: "undo",
    "undo-answer": "answer",
    tie: "draw",
    extend: "extra time",
    hint: "hint",
    prepare: "setup",
    resign: "end of the match",
    leave: "leaving",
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
    leave: "выход",
    message: "сообщение",
    create: "новая партия",
    join: "вступление",
    reset: "новая ссылка",
    rematch: "реванш",
    subscribe: "подписка",
  },
});

export function commandName(command: Command): string {
  if (command.action === "resign" && command.only === "leave") return t.leave;
  return t[command.action === "moves" ? "move" : command.action];
}

export function UnsentList({ commands }: { commands: Command[] }): ComponentChildren {
  const names = commands.flatMap((command) =>
    command.action === "moves" ? command.moves.map(() => t.move) : commandName(command),
  );
  const list = [...new Set(names)].map((name) => {
    const count = names.filter((other) => other === name).length;
    return name + (count > 1 ? ` × ${count}` : "");
  });
  return `: ${list.join(", ")}`;
}
