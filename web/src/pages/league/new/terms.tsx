import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { LEAGUE_LIMITS, SYSTEMS } from "../../../../../packages/match/index.ts";
import { ClockField, GameOptions, ReserveField, reservesFor } from "../../../new-match/fields.tsx";
import type { Offer } from "../../../new-match/offers.ts";
import { translated } from "../../../platform/i18n.ts";
import { formatDuration } from "../../../platform/time.ts";
import { Choice } from "../../../../../packages/games/kit/choice.tsx";
import { say } from "../words.ts";
import { type Draft, secondsToJoin } from "./draft.ts";

const t = translated({
  en: {
    title: "How they play",
    game: "Game",
    options: "The game's options",
    system: "System",
    "round-robin": "Everyone meets everyone.",
    teams: "Everyone meets everyone from another team.",
    swiss: "For a large field: a few rounds, in which equal scores meet.",
    twice: "Two legs, with the seats swapped",
    atOnce: "Open every round at once",
    rounds: "Rounds",
    usual: "Enough to find a winner",
    toJoin: (time: string) => `Whoever doesn't take their seat in ${time} loses that match.`,
  },
  ru: {
    title: "Как играют",
    game: "Игра",
    options: "Настройки игры",
    system: "Система",
    "round-robin": "Каждый играет с каждым.",
    teams: "Каждый играет с каждым из другой команды.",
    swiss: "Когда участников много: несколько туров, встречаются равные по очкам.",
    twice: "Два круга, со сменой мест",
    atOnce: "Открыть все туры сразу",
    rounds: "Туров",
    usual: "Сколько нужно для победителя",
    toJoin: (time) => `Кто не займёт место за ${time}, проигрывает партию.`,
  },
});

interface TermsProps {
  offers: Offer[];
  offer: Offer;
  draft: Draft;
  change(changes: Partial<Draft>): void;
  children: ComponentChildren;
}

export function Terms({ offers, offer, draft, change, children }: TermsProps): ComponentChildren {
  const { system, secondsPerMove, secondsInReserve } = draft;
  const opened = useSignal(Object.keys(draft.options).length > 0);
  const check = (label: string, checked: boolean, changes: Partial<Draft>): ComponentChildren => (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={() => change(changes)} />
      {label}
    </label>
  );
  return (
    <section class="sheet stack">
      <h2>{t.title}</h2>
      <Choice
        legend={t.game}
        options={offers.map(({ type, title }) => [type, title])}
        value={offer.type}
        onChange={(type) => change({ type, options: {} })}
      />
      <details
        open={opened.value}
        onToggle={({ currentTarget }) => {
          opened.value = currentTarget.open;
        }}
      >
        <summary>{t.options}</summary>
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
        legend={t.system}
        options={SYSTEMS.map((name) => [name, say.systems[name]])}
        value={system}
        onChange={(next) => change({ system: next })}
      />
      <p class="muted">{t[system]}</p>
      {system === "swiss" ? (
        <label class="field">
          <span>{t.rounds}</span>
          <input
            type="number"
            min={1}
            max={LEAGUE_LIMITS.entrantsPerLeague - 1}
            placeholder={t.usual}
            value={draft.rounds || ""}
            onInput={({ currentTarget }) => change({ rounds: currentTarget.valueAsNumber || 0 })}
          />
        </label>
      ) : (
        <div>
          {check(t.twice, draft.legs === 2, { legs: 3 - draft.legs })}
          {check(t.atOnce, draft.atOnce, { atOnce: !draft.atOnce })}
        </div>
      )}
      <ClockField
        required
        seconds={secondsPerMove}
        onChange={(seconds) =>
          change({
            secondsPerMove: seconds,
            secondsInReserve: reservesFor(seconds).includes(secondsInReserve) ? secondsInReserve : 0,
          })
        }
      />
      <ReserveField
        clock={secondsPerMove}
        seconds={secondsInReserve}
        onChange={(seconds) => change({ secondsInReserve: seconds })}
      />
      <p class="muted">{t.toJoin(formatDuration(secondsToJoin(draft)))}</p>
      {children}
    </section>
  );
}
