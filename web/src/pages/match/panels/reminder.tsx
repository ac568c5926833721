import type { ComponentChildren } from "preact";
import type { Match } from "../../../../../packages/match/index.ts";
import { titleOf } from "../../../describe/wording.ts";
import { translated } from "../../../platform/i18n.ts";
import { watchLink } from "../../../saved/links.ts";
import { Action } from "../../../ui/action.tsx";
import { notify } from "../../../ui/notice.tsx";

const t = translated({
  en: {
    tell: "Tell them it's their turn",
    yourTurn: "It's your turn:",
    copied: "A reminder is copied. Paste it into your chat.",
  },
  ru: {
    tell: "Напомнить сопернику о ходе",
    yourTurn: "Ваш ход:",
    copied: "Напоминание скопировано. Вставьте его в чат.",
  },
});

export default function Reminder({ match }: { match: Match }): ComponentChildren {
  async function tell(): Promise<void> {
    const { copy, share } = await import("../../../ui/touched.ts");
    const [text, link] = [`${t.yourTurn} ${titleOf(match.type)}`, watchLink(match.id)];
    if (!(await share(text, link))) notify((await copy(`${text} ${link}`)) ? t.copied : link);
  }
  return (
    <Action class="quiet icon tell" run={tell}>
      {t.tell}
    </Action>
  );
}
