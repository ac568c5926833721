import type { ComponentChildren } from "preact";
import { wordsOf } from "../../platform/i18n.ts";
import { navigate, place } from "../../platform/router.ts";
import type { Summary } from "../../saved/listing.ts";
import { Action } from "../../ui/action.tsx";

const t = wordsOf("homeChallengeAnswers");

const joining = (): Promise<typeof import("../../play/joining.ts")> => import("../../play/joining.ts");

export function ChallengeAnswers({ match }: { match: Summary }): ComponentChildren {
  async function accept(): Promise<void> {
    await (await joining()).join(match.id, {});
    if (place.peek().path === "/") navigate(`/m/${match.id}`);
  }
  const decline = async (): Promise<unknown> =>
    match.league
      ? (await import("../league/forfeit.ts")).forfeit(match)
      : (await joining()).declineChallenge(match);
  return (
    <div class="row fill challenge-answers">
      <Action class="primary" run={accept}>
        {t("accept")}
      </Action>
      <Action run={decline}>{t("decline")}</Action>
    </div>
  );
}
