import type { ComponentChildren } from "preact";
import { wordsOf } from "../platform/i18n.ts";
import { declineChallenge } from "../play/joining.ts";
import type { Summary } from "../saved/listing.ts";
import { Action } from "../ui/action.tsx";
import { confirm } from "../ui/confirm.tsx";

const t = wordsOf("answers");

export function Answers({ accept, decline }: { accept(): unknown; decline(): unknown }): ComponentChildren {
  return (
    <div class="row fill answers">
      <Action class="primary" run={accept}>
        {t("accept")}
      </Action>
      <Action run={decline}>{t("decline")}</Action>
    </div>
  );
}

/** Unlike another challenge, a fixture costs a point to decline, so it asks first. */
export async function declineAsking(match: Pick<Summary, "id" | "last" | "league">): Promise<void> {
  if (!match.league || (await confirm({ title: t("question"), detail: t("forfeit"), action: t("decline") })))
    await declineChallenge(match);
}
