import type { Match } from "../../../../packages/match/index.ts";
import { translated } from "../../platform/i18n.ts";
import { declineChallenge } from "../../play/joining.ts";
import { confirm } from "../../ui/confirm.tsx";

const t = translated({
  en: { title: "Decline this match?", detail: "The league counts it as a loss.", action: "Decline" },
  ru: { title: "Отказаться от партии?", detail: "В турнире вам засчитают поражение.", action: "Отказаться" },
});

/** Unlike another challenge, a fixture costs a point to decline, so it asks first. */
export async function forfeit(match: Pick<Match, "id" | "last">): Promise<void> {
  if (await confirm(t)) await declineChallenge(match);
}
