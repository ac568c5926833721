import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Choice } from "../../../../../packages/games/kit/choice.tsx";
import type { GameInfo } from "../../../../../packages/match/index.ts";
import { LEAGUE_LIMITS } from "../../../../../packages/match/index.ts";
import { SYSTEM_NAMES, SYSTEMS } from "../../../../../packages/match/systems/index.ts";
import { describeOptions } from "../../../games/words.ts";
import { ClockFields } from "../../../new-match/clock-fields.tsx";
import { GameOptions } from "../../../new-match/game-options.tsx";
import { wordsOf } from "../../../platform/i18n.ts";
import { formatDuration } from "../../../platform/time.ts";
import { say } from "../words.ts";
import { type DraftTerms, secondsToJoin } from "./draft.ts";
import type { FieldProps } from "./fields.tsx";

const t = wordsOf("leagueNewTerms");

interface TermsProps extends FieldProps {
  offers: GameInfo[];
  offer: GameInfo;
  /** Whether options that are set are shown at once. */
  unfolded?: boolean;
}

export function Terms({ offers, offer, draft, change, unfolded = false }: TermsProps): ComponentChildren {
  const { system } = draft;
  const { takes } = SYSTEMS[system];
  const opened = useSignal(unfolded && Object.keys(draft.options).length > 0);
  const check = (label: string, checked: boolean, changes: Partial<DraftTerms>): ComponentChildren => (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={() => change(changes)} />
      {label}
    </label>
  );
  return (
    <>
      <Choice
        legend={t("game")}
        options={offers.map(({ type, title }) => [type, title])}
        value={offer.type}
        onChange={(type) => change({ type })}
      />
      <details
        open={opened.value}
        onToggle={({ currentTarget }) => {
          opened.value = currentTarget.open;
        }}
      >
        <summary>
          {t("options")} <small class="muted">{describeOptions(offer.type, draft.options)}</small>
        </summary>
        <div class="stack">
          {opened.value && (
            <GameOptions
              key={offer.type}
              offer={offer}
              forOthers
              options={draft.options}
              players={2}
              onChange={(options) => change({ options })}
            />
          )}
        </div>
      </details>
      <Choice
        legend={t("system")}
        options={SYSTEM_NAMES.map((name) => [name, say(`systems.${name}`)])}
        value={system}
        onChange={(next) => change({ system: next })}
      />
      <p class="muted">{t(system)}</p>
      {takes.includes("rounds") && (
        <label class="field">
          <span>{t("rounds")}</span>
          <input
            type="number"
            min={1}
            max={LEAGUE_LIMITS.entrantsPerLeague - 1}
            placeholder={t("usual")}
            value={draft.rounds || ""}
            onInput={({ currentTarget }) => change({ rounds: currentTarget.valueAsNumber || 0 })}
          />
        </label>
      )}
      {takes.includes("legs") && (
        <div>
          {check(t("twice"), draft.legs === 2, { legs: 3 - draft.legs })}
          {takes.includes("atOnce") && check(t("atOnce"), draft.atOnce, { atOnce: !draft.atOnce })}
        </div>
      )}
      <ClockFields required terms={draft} onChange={change} />
      <p class="muted">{t("toJoin", { time: formatDuration(secondsToJoin(draft)) })}</p>
    </>
  );
}
