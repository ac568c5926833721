import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { findProfile } from "../../../../packages/client/profile.ts";
import { Choice } from "../../../../packages/games/kit/choice.tsx";
import { LIMITS } from "../../../../packages/match/index.ts";
import { useOffers } from "../../new-match/offers.ts";
import { connection, hasCode } from "../../platform/api.ts";
import { siteAddress } from "../../platform/base.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { place } from "../../platform/router.ts";
import { profile } from "../../saved/profile.ts";
import { onDemand, Pending, useLoaded } from "../../ui/loading.tsx";
import { NameField } from "../../ui/name-field.tsx";
import { useTitle } from "../../ui/title.ts";

const t = wordsOf("challenge");

const Missing = onDemand(() => import("../missing.tsx"));
const TermsForm = onDemand(() => import("../../new-match/terms-form.tsx"));

export default function Challenge(): ComponentChildren {
  // A link at the end of a sentence may have taken the full stop with it.
  const id = /^\/p\/([\w-]+)/.exec(place.peek().path)?.[1] ?? "none";
  const { value: rival, error } = useLoaded(() => findProfile(siteAddress(), id, connection), [id]);
  const offers = useOffers().offers.filter(({ players }) => players.min <= 2 && players.max >= 2);
  const chosen = useSignal("");
  const offer = offers.find(({ type }) => type === chosen.value);
  useTitle(`${t("title")} ${rival?.name ?? ""}`);
  if (hasCode(error, "not-found")) return <Missing />;
  if (!rival) return <Pending error={error} />;
  return (
    <div class="narrow sheet stack">
      <h1>
        {t("title")} <bdi>{rival.name}</bdi> {rival.kind === "bot" && <small class="tag">{t("bot")}</small>}
      </h1>
      {rival.id === profile.value?.id ? (
        <p class="note">{t("own")}</p>
      ) : (
        <>
          <p>{t("about", { days: LIMITS.challengeSeconds / 86_400 })}</p>
          <NameField />
          <Choice
            legend={t("game")}
            options={offers.map(({ type, title }) => [type, title])}
            value={chosen.value}
            onChange={(type) => {
              chosen.value = type;
            }}
          />
          {offer && <TermsForm key={offer.type} offer={offer} rival={rival} />}
        </>
      )}
    </div>
  );
}
