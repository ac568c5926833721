import { wordsOf } from "../platform/i18n.ts";
import { explain } from "../platform/problems.ts";
import type { Loss } from "../play/losses.ts";
import { movesLost } from "../play/losses.ts";
import { commandName } from "./commands.ts";

const t = wordsOf("outcomes");

/** What wasn't done, and why. */
export function describeLoss(loss: Loss): string {
  const { command, refusal } = loss;
  const [{ action }, count] = [command, movesLost(loss)];
  const isLate = refusal.code === "wrong-phase";
  if (isLate && action === "prepare") return t("otherSetup");
  if (isLate && command.action === "resign" && command.only === "cancel") return t("begun");
  const why = isLate && count > 0 ? t("late") : explain(refusal);
  if (count > 1)
    return `${t("runPutBack", { count })} ${refusal.code === "stale" ? t("playedElsewhere") : why}`;
  const what = commandName(command) + (command.action === "message" ? ` “${command.text}”` : "");
  return `${action === "move" ? t("putBack") : t("failed", { what })} ${why}`;
}
