import type { Match } from "../../../../packages/match/index.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { declineChallenge } from "../../play/joining.ts";
import { confirm } from "../../ui/confirm.tsx";

const t = wordsOf("leagueForfeit");

/** Unlike another challenge, a fixture costs a point to decline, so it asks first. */
export async function forfeit(match: Pick<Match, "id" | "last">): Promise<void> {
  if (await confirm({ title: t("title"), detail: t("detail"), action: t("action") }))
    await declineChallenge(match);
}
