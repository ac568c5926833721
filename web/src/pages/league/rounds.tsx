import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import {
  entrantName,
  type Fixture,
  fixtureInWords,
  type League,
  type RunningFixture,
} from "../../../../packages/match/index.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { formatDate } from "../../platform/time.ts";
import { Action } from "../../ui/action.tsx";
import { onDemand } from "../../ui/loading.tsx";
import { useRepeated } from "../../ui/repeat.ts";
import { leagueClient } from "./client.ts";
import type { Followed } from "./follow.ts";
import type { Focus } from "./tables.tsx";
import { keyOf, say, scoreOf } from "./words.ts";

const t = wordsOf("leagueRounds");

const RUNNING_EVERY_MS = 30_000;

const GiveTime = onDemand(() => import("./host/give-time.tsx"), true);
const Ruling = onDemand(() => import("./host/ruling.tsx"), true);

/** One round, or one entrant's fixtures, so that the page stays short however long the league. */
export default function Rounds({
  focus,
  look,
  ...followed
}: Followed & { focus: Focus; look(focus: Focus): void }): ComponentChildren {
  const { league, mine, host } = followed;
  const { fixtures, standings } = league;
  const dialog = useSignal<{ to: "rule" | "extend"; at: string } | null>(null);
  const show = (next: typeof dialog.value) => (): void => {
    dialog.value = next;
  };
  const { entrant, round = fixtures.find(({ result }) => !result)?.round ?? league.round } = focus;
  const shown = fixtures.filter((one) => (entrant ? one.entrants.includes(entrant) : one.round === round));
  const chosen = fixtures.find((one) => keyOf(one) === dialog.value?.at);
  const running = useSignal<RunningFixture[]>([]);
  const unfinished = shown.flatMap(({ match, result }) => (result ? [] : match));
  useRepeated(
    RUNNING_EVERY_MS,
    async (signal) => {
      if (unfinished.length === 0) return;
      const asked = leagueClient(league.id).running({
        ...(entrant ? { entrant } : { round }),
        signal,
        retryForMs: 0,
      });
      // Without it a fixture only says that it isn't finished.
      running.value = await asked.catch(() => (signal.aborted ? running.peek() : []));
    },
    [`${unfinished}`, dialog.value],
  );
  const runningAt = ({ match, result }: Fixture): RunningFixture | undefined =>
    result ? undefined : running.value.find((one) => one.match === match);
  const toExtend = chosen && dialog.value?.to === "extend" && runningAt(chosen);
  const chooser = useRef<HTMLSelectElement>(null);
  // The name that was chosen in the standings has gone from the page.
  useEffect(() => void (entrant && chooser.current?.focus({ preventScroll: true })), []);
  const labelOf = (action: string, { entrants }: Fixture): string =>
    `${action}: ${entrants.map((one) => entrantName(league, one)).join(", ")}`;
  const turnTo = (next: number): void => look({ tab: "rounds", round: next });
  const named = standings
    .map((row) => [row.entrant, entrantName(league, row.entrant)] as const)
    .sort(([, a], [, b]) => a.localeCompare(b));
  return (
    <section class="sheet stack" aria-label={t("title")}>
      <div class="row league-pager">
        <Action
          class="icon back"
          label={t("earlier")}
          off={!!entrant || round <= 1}
          run={() => turnTo(round - 1)}
        />
        <select
          ref={chooser}
          aria-label={t("choose")}
          value={entrant ? -entrant : round}
          onChange={({ currentTarget }) => {
            const chosen = Number(currentTarget.value);
            if (chosen > 0) turnTo(chosen);
            else look({ tab: "rounds", entrant: -chosen });
          }}
        >
          {Array.from({ length: league.round }, (_, index) => index + 1).map((number) => (
            <option key={number} value={number}>
              {t("round")} {number}
            </option>
          ))}
          <optgroup label={t("entrants")}>
            {named.map(([number, name]) => (
              <option key={number} value={-number}>
                {name}
              </option>
            ))}
          </optgroup>
        </select>
        <Action
          class="icon on"
          label={t("later")}
          off={!!entrant || round >= league.round}
          run={() => turnTo(round + 1)}
        />
      </div>
      {shown.length === 0 && <p class="muted">{t("none")}</p>}
      <ul class="ruled league-fixtures">
        {shown.map((fixture) => (
          <li key={keyOf(fixture)} class={mine && fixture.entrants.includes(mine) ? "mine" : ""}>
            <FixtureRow league={league} fixture={fixture} running={runningAt(fixture)} dated={!!entrant} />
            <div class="fixture-tools">
              {host && runningAt(fixture) && (
                <Action
                  class="quiet icon clock"
                  label={labelOf(t("extend"), fixture)}
                  run={show({ to: "extend", at: keyOf(fixture) })}
                />
              )}
              {host && !league.cancelled && (fixture.entrants.length > 1 || league.system !== "knockout") && (
                <Action
                  class="quiet"
                  label={labelOf(t("rule"), fixture)}
                  run={show({ to: "rule", at: keyOf(fixture) })}
                >
                  {t("rule")}
                </Action>
              )}
            </div>
          </li>
        ))}
      </ul>
      {host && chosen && dialog.value?.to === "rule" && (
        <Ruling {...followed} host={host} fixture={chosen} onClose={show(null)} />
      )}
      {host && toExtend && (
        <GiveTime
          {...followed}
          host={host}
          about={fixtureInWords(chosen, league, say, toExtend)}
          running={toExtend}
          onClose={show(null)}
        />
      )}
    </section>
  );
}

function FixtureRow({
  league,
  fixture,
  running,
  dated,
}: {
  league: League;
  fixture: Fixture;
  running: RunningFixture | undefined;
  dated: boolean;
}): ComponentChildren {
  const { match, round, entrants, result } = fixture;
  const Row = match ? "a" : "div";
  return (
    <Row class="fixture" href={match ? `/m/${match}` : undefined}>
      {entrants.map((one) => (
        <span key={one} class={result?.winner === one ? "side winner" : "side"}>
          <b class="hand">{scoreOf(one, fixture)}</b> <bdi>{entrantName(league, one)}</bdi>
        </span>
      ))}
      <span class="muted">
        {dated && `${t("round")} ${round} · `}
        {fixtureInWords(fixture, league, say, running)}
        {running?.deadline && ` · ${t("until", { date: formatDate(running.deadline) })}`}
      </span>
    </Row>
  );
}
