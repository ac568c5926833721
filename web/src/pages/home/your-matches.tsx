import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { MatchRow } from "../../describe/match-row.tsx";
import { translated } from "../../platform/i18n.ts";
import { isOrganised } from "../../saved/matches.ts";
import { useSavedMatches } from "../../saved/use-matches.ts";

const t = translated({
  en: { title: "Your matches", all: (count: number) => `Show all ${count}`, fewer: "Show fewer" },
  ru: { title: "Ваши партии", all: (count) => `Показать все: ${count}`, fewer: "Свернуть" },
});

const SHOWN_AT_FIRST = 4;

export function YourMatches(): ComponentChildren {
  const matches = useSavedMatches((match) => !isOrganised(match));
  const all = useSignal(false);
  if (matches.length === 0) return null;
  return (
    <section class="sheet" aria-label={t.title}>
      <h2>{t.title}</h2>
      <ul class="ruled">
        {matches.slice(0, all.value ? undefined : SHOWN_AT_FIRST).map((match) => (
          <MatchRow key={match.id} match={match} />
        ))}
      </ul>
      {matches.length > SHOWN_AT_FIRST && (
        <button
          type="button"
          class="quiet"
          onClick={() => {
            all.value = !all.value;
          }}
        >
          {all.value ? t.fewer : t.all(matches.length)}
        </button>
      )}
    </section>
  );
}
