import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { isGone, type League, LIMITS } from "../../../../packages/match/index.ts";
import { SYSTEMS } from "../../../../packages/match/systems/index.ts";
import { wordsOf } from "../../platform/i18n.ts";

const t = wordsOf("leagueTeamField");

/** No team's name has one. */
const ANOTHER = "\n";

interface TeamFieldProps {
  league: League;
  label: string;
  team: Signal<string>;
}

/** Offers the teams that exist, so that a slip of the finger makes no new one. */
export function TeamField({ league, label, team: chosen }: TeamFieldProps): ComponentChildren {
  const { value } = chosen;
  const teams = [...new Set(league.entrants.flatMap((one) => (!isGone(one) && one.team) || []))];
  const isNew = useSignal(teams.length === 0 || (!!value && !teams.includes(value)));
  const required = !!SYSTEMS[league.system].needsTeams;
  function choose(team: string): void {
    isNew.value = team === ANOTHER;
    chosen.value = isNew.value ? "" : team;
  }
  return (
    <>
      {teams.length > 0 && (
        <label class="field">
          <span>{label}</span>
          <select
            required={required}
            value={isNew.value ? ANOTHER : value}
            onChange={({ currentTarget }) => choose(currentTarget.value)}
          >
            <option value="">{required ? t("choose") : t("none")}</option>
            {teams.map((team) => (
              <option key={team} value={team}>
                {team}
              </option>
            ))}
            <option value={ANOTHER}>{t("another")}</option>
          </select>
        </label>
      )}
      {isNew.value && (
        <label class="field">
          <span>{teams.length > 0 ? t("new") : label}</span>
          <input
            required={required}
            maxLength={LIMITS.nameLength}
            value={value}
            onInput={({ currentTarget }) => {
              chosen.value = currentTarget.value;
            }}
          />
        </label>
      )}
    </>
  );
}
