// The fields that a new league and a league's settings share.

import type { ComponentChildren } from "preact";
import { LEAGUE_LIMITS } from "../../../../../packages/match/index.ts";
import { useOffers } from "../../../new-match/offers.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import type { DraftTerms } from "./draft.ts";

const t = wordsOf("leagueNewForm");

export interface FieldProps {
  draft: DraftTerms;
  change(changes: Partial<DraftTerms>): void;
}

export function useOffersForTwo(): Pick<ReturnType<typeof useOffers>, "offers" | "error"> {
  const { offers, error } = useOffers();
  return { offers: offers.filter(({ players }) => players.min <= 2 && players.max >= 2), error };
}

export function TitleField({ draft, change }: FieldProps): ComponentChildren {
  return (
    <label class="field">
      <span>{t("title")}</span>
      <input
        required
        pattern=".*\S.*"
        maxLength={LEAGUE_LIMITS.titleLength}
        value={draft.title}
        onInput={({ currentTarget }) => change({ title: currentTarget.value })}
      />
    </label>
  );
}

export function SignUpField({ draft, change }: FieldProps): ComponentChildren {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={draft.signUp}
        onChange={({ currentTarget }) => change({ signUp: currentTarget.checked })}
      />
      {t("signUp")}
    </label>
  );
}
