import type { ComponentChildren } from "preact";
import type { Match } from "../../../../../packages/match/index.ts";
import { titleOf } from "../../../games/words.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { copy, share } from "../../../platform/share.ts";
import { watchLink } from "../../../saved/links.ts";
import { Action } from "../../../ui/action.tsx";
import { notify } from "../../../ui/notice.tsx";

const t = wordsOf("matchReminder");

export default function Reminder({ match }: { match: Match }): ComponentChildren {
  async function tell(): Promise<void> {
    const [text, link] = [`${t("yourTurn")} ${titleOf(match.type)}`, watchLink(match.id)];
    if (!(await share(text, link))) notify((await copy(`${text} ${link}`)) ? t("copied") : link);
  }
  return (
    <Action class="quiet icon tell" run={tell}>
      {t("tell")}
    </Action>
  );
}
