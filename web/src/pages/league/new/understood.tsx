import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { hasTwoTeams } from "../../../../../packages/client/names/index.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { Action } from "../../../ui/action.tsx";
import type { Draft } from "./draft.ts";
import { Layout } from "./layout.tsx";
import { planOf } from "./plan.ts";

const t = wordsOf("leagueNewUnderstood");

const PROBLEMS_SHOWN = 5;

/** What was read from the pasted names, before anything is made. */
export default function Understood({
  draft,
  change,
}: {
  draft: Draft;
  change(changes: Partial<Draft>): void;
}): ComponentChildren {
  const plan = useMemo(() => planOf(draft), [draft]);
  const { entrants, problems, doubts, matches, addresses } = plan;
  const teams = new Set(entrants.flatMap(({ team }) => team ?? [])).size;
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
        {doubts.length > 0 && (
          <p class="note">
            {t("unsure")} {doubts.map((doubt) => t(doubt)).join(" ")}
          </p>
        )}
        <p>
          {t("title")}: <b>{counts.filter(Boolean).join(" · ")}</b>
        </p>
      </div>
      <Layout plan={plan} choose={(layout) => change({ layout: { ...draft.layout, ...layout } })} />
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
      {Object.keys(addresses).length > 0 && <p class="muted">{t("addresses")}</p>}
      {draft.system !== "teams" && hasTwoTeams(entrants) && (
        <div class="row league-suggestion">
          <p>{t("twoTeams")}</p>
          <Action run={() => change({ system: "teams" })}>{t("useTeams")}</Action>
        </div>
      )}
    </>
  );
}
