import { wordsOf } from "../platform/i18n.ts";
import type { Command } from "../play/commands.ts";

const t = wordsOf("unsentList");

export function commandName(command: Command): string {
  if (command.action === "resign" && command.only === "leave") return t("leave");
  return t(command.action);
}

export function listCommands(commands: Command[]): string {
  const names = commands.map(commandName);
  const list = [...new Set(names)].map((name) => {
    const count = names.filter((other) => other === name).length;
    return name + (count > 1 ? ` × ${count}` : "");
  });
  return list.join(", ");
}
