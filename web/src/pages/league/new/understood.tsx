import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { hasOnlyTeamsOfOne } from "../../../../../packages/client/pasted-names.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import type { Draft } from "./draft.ts";
import { planOf } from "./plan.ts";

const t = wordsOf("leagueNewUnderstood");

const PROBLEMS_SHOWN = 5;

/** What was read from the pasted names, before anything is made. */
export default function Understood({ draft }: { draft: Draft }): ComponentChildren {
  const { entrants, skipped, problems, fixtures, body } = useMemo(() => planOf(draft), [draft]);
  const teams = new Set(entrants.flatMap(({ team }) => team ?? [])).size;
  // A Swiss bye counts as a fixture, but is no match.
  const matches =
    body.system === "swiss" ? (fixtures / Math.ceil(entrants.length / 2)) * (entrants.length >> 1) : fixtures;
  const counts = [
    t("entrants", { count: entrants.length }),
    teams && t("teams", { count: teams }),
    matches && t("matches", { count: matches }),
  ];
  return (
    <>
      <div class="stack" role="status">
        {problems.length > 0 && (
          <ul class="note league-problems">
            {problems.slice(0, PROBLEMS_SHOWN).map((problem) => (
              <li key={problem}>{problem}</li>
            ))}
            {problems.length > PROBLEMS_SHOWN && (
              <li>{t("more", { count: problems.length - PROBLEMS_SHOWN })}</li>
            )}
          </ul>
        )}
        {hasOnlyTeamsOfOne(entrants) && <p class="note">{t("alone")}</p>}
        <p>
          {t("title")}: <b>{counts.filter(Boolean).join(" · ")}</b>
        </p>
      </div>
      {entrants.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do
        <ol class="league-understood" aria-label={t("title")} tabIndex={0}>
          {entrants.map(({ name, team }) => (
            <li key={`${name}\n${team}`}>
              <bdi>{name}</bdi> <bdi class="muted">{team}</bdi>
            </li>
          ))}
        </ol>
      )}
      {skipped.length > 0 && (
        <p class="muted">
          {t("skipped")} {skipped.join(", ")}
        </p>
      )}
    </>
  );
}
