import { TurnlogError } from "../../../packages/client/error.ts";
import { translated } from "../platform/i18n.ts";
import { explain } from "../platform/problems.ts";
import type { Outcome } from "../play/outbox.ts";
import { notify } from "./notice.tsx";
import { commandName } from "./unsent-list.tsx";

const t = translated({
  en: {
    putBack: "Your move was put back.",
    runPutBack: "Your latest moves were put back.",
    late: "The match had already ended.",
    failed: (what: string) => `Not done: ${what}.`,
    begun: "The match wasn't cancelled: it had already begun or ended.",
    otherSetup: "Your setup wasn't used: the seat already had one, or the match was over.",
    made: "The match that you started earlier has now been made. It's on the home page.",
    replaced: "The link has been replaced. The new one is under Links.",
  },
  ru: {
    putBack: "Ваш ход отменён.",
    runPutBack: "Ваши последние ходы отменены.",
    late: "Партия уже закончилась.",
    failed: (what) => `Не выполнено: ${what}.`,
    begun: "Партия не отменена: она уже началась или закончилась.",
    otherSetup: "Расстановка не принята: у этого места она уже была, или партия закончилась.",
    made: "Партия, которую вы начали раньше, создана. Она на главной странице.",
    replaced: "Ссылка заменена. Новая — в разделе «Ссылки».",
  },
});

/** Tells of a command that ended with nobody waiting for it, and with nothing on the page to show for it. */
export async function tellOf({ command, refusal }: Outcome): Promise<void> {
  const { action } = command;
  if (!refusal) return notify(action === "create" ? t.made : t.replaced);
  if (refusal.code === "wrong-phase" && action === "prepare") return notify(t.otherSetup);
  if (refusal.code === "wrong-phase" && action === "resign" && command.only === "cancel")
    return notify(t.begun);
  const late = refusal.code === "wrong-phase" && (action === "move" || action === "moves");
  const why = late ? t.late : await explain(new TurnlogError(refusal.code, refusal.message));
  if (action === "moves") return notify(`${t.runPutBack} ${why}`);
  const what = commandName(command) + (action === "message" ? ` “${command.text}”` : "");
  notify(`${action === "move" ? t.putBack : t.failed(what)} ${why}`);
}
