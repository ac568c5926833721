import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Choice } from "../../../../../packages/games/kit/choice.tsx";
import type { GameInfo } from "../../../../../packages/match/index.ts";
import { LEAGUE_LIMITS, SYSTEMS } from "../../../../../packages/match/index.ts";
import { describeOptions } from "../../../games/words.ts";
import { ClockFields } from "../../../new-match/clock-fields.tsx";
import { GameOptions } from "../../../new-match/game-options.tsx";
import { wordsOf } from "../../../platform/i18n.ts";
import { formatDuration } from "../../../platform/time.ts";
import { say } from "../words.ts";
import { type Draft, secondsToJoin } from "./draft.ts";

const t = wordsOf("leagueNewTerms");

interface TermsProps {
  offers: GameInfo[];
  offer: GameInfo;
  draft: Draft;
  change(changes: Partial<Draft>): void;
  children: ComponentChildren;
}

export function Terms({ offers, offer, draft, change, children }: TermsProps): ComponentChildren {
  const { system } = draft;
  const opened = useSignal(Object.keys(draft.options).length > 0);
  const check = (label: string, checked: boolean, changes: Partial<Draft>): ComponentChildren => (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={() => change(changes)} />
      {label}
    </label>
  );
  return (
    <section class="sheet stack">
      <h2>{t("title")}</h2>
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
        options={SYSTEMS.map((name) => [name, say(`systems.${name}`)])}
        value={system}
        onChange={(next) => change({ system: next })}
      />
      <p class="muted">{t(system)}</p>
      {system === "swiss" ? (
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
      ) : (
        <div>
          {check(t("twice"), draft.legs === 2, { legs: 3 - draft.legs })}
          {check(t("atOnce"), draft.atOnce, { atOnce: !draft.atOnce })}
        </div>
      )}
      <ClockFields required terms={draft} onChange={change} />
      <p class="muted">{t("toJoin", { time: formatDuration(secondsToJoin(draft)) })}</p>
      {children}
    </section>
  );
}
