import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { hasOnlyTeamsOfOne } from "../../../../../packages/client/pasted-names.ts";
import { plural, translated } from "../../../platform/i18n.ts";
import type { Draft } from "./draft.ts";
import { planOf } from "./plan.ts";

const t = translated({
  en: {
    title: "Understood",
    entrants: (count: number) => plural(count, "entrant", "entrants"),
    teams: (count: number) => plural(count, "team", "teams"),
    matches: (count: number) => plural(count, "match", "matches"),
    skipped: "Taken for a heading: line",
    alone:
      "Every team has one person. If each column is a team, give one person a line instead: the name, then the team.",
    more: (count: number) => `And ${count} more.`,
  },
  ru: {
    title: "Распознано",
    entrants: (count) => plural(count, "участник", "участника", "участников"),
    teams: (count) => plural(count, "команда", "команды", "команд"),
    matches: (count) => plural(count, "партия", "партии", "партий"),
    skipped: "Пропущен заголовок: строка",
    alone:
      "В каждой команде один человек. Если столбцы — это команды, дайте каждому свою строку: имя, затем команда.",
    more: (count) => `И ещё ${count}.`,
  },
});

const PROBLEMS_SHOWN = 5;

/** What was read from the pasted names, before anything is made. */
export default function Understood({ draft }: { draft: Draft }): ComponentChildren {
  const { entrants, skipped, problems, fixtures, body } = useMemo(() => planOf(draft), [draft]);
  const teams = new Set(entrants.flatMap(({ team }) => team ?? [])).size;
  // A Swiss bye counts as a fixture, but is no match.
  const matches =
    body.system === "swiss" ? (fixtures / Math.ceil(entrants.length / 2)) * (entrants.length >> 1) : fixtures;
  const counts = [t.entrants(entrants.length), teams && t.teams(teams), matches && t.matches(matches)];
  return (
    <>
      <div class="stack" role="status">
        {problems.length > 0 && (
          <ul class="note league-problems">
            {problems.slice(0, PROBLEMS_SHOWN).map((problem) => (
              <li key={problem}>{problem}</li>
            ))}
            {problems.length > PROBLEMS_SHOWN && <li>{t.more(problems.length - PROBLEMS_SHOWN)}</li>}
          </ul>
        )}
        {hasOnlyTeamsOfOne(entrants) && <p class="note">{t.alone}</p>}
        <p>
          {t.title}: <b>{counts.filter(Boolean).join(" · ")}</b>
        </p>
      </div>
      {entrants.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do
        <ol class="league-understood" aria-label={t.title} tabIndex={0}>
          {entrants.map(({ name, team }) => (
            <li key={`${name}\n${team}`}>
              <bdi>{name}</bdi> <bdi class="muted">{team}</bdi>
            </li>
          ))}
        </ol>
      )}
      {skipped.length > 0 && (
        <p class="muted">
          {t.skipped} {skipped.join(", ")}
        </p>
      )}
    </>
  );
}
