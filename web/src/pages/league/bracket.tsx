import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { entrantName, type Fixture, fixtureInWords, type League } from "../../../../packages/match/index.ts";
import { bracketOf, type Meeting } from "../../../../packages/match/systems/index.ts";
import { wordsOf } from "../../platform/i18n.ts";
import type { Followed } from "./follow.ts";
import { keyOf, say, scoreOf } from "./words.ts";
import "./bracket.css";

const t = wordsOf("leagueBracket");

const FROM_THE_END = ["final", "semi", "quarter"] as const;

export default function Bracket({ league, mine }: Followed): ComponentChildren {
  const { entrants, fixtures, rounds, phase, cancelled } = league;
  const meetings = useMemo(
    () =>
      bracketOf(
        entrants.filter(({ joined }) => joined),
        // What a cancellation cut short has no winner.
        fixtures.map((one) =>
          cancelled && one.result?.reason === "cancelled" ? { ...one, result: null } : one,
        ),
      ),
    [league],
  );
  const champion = meetings.at(-1)?.winner;
  const frame = useRef<HTMLElement>(null);
  // A phone has room for two rounds, so it starts at the ones in play.
  useEffect(() => {
    const current = frame.current?.children[Math.max(0, league.round - 2)];
    if (current instanceof HTMLElement) frame.current?.scrollTo({ left: current.offsetLeft });
  }, []);
  return (
    <section class="sheet stack">
      {champion && phase === "finished" && (
        <p class="league-champion">
          {t("winner")} <b class="hand">{entrantName(league, champion)}</b>
        </p>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways, which a keyboard must be able to do */}
      <section class="league-bracket" aria-label={t("title")} tabIndex={0} ref={frame}>
        {Array.from({ length: rounds }, (_, index) => index + 1).map((round) => (
          <div key={round}>
            <h2>{t(FROM_THE_END[rounds - round] ?? "round", { round })}</h2>
            <ol>
              {meetings
                .filter((meeting) => meeting.round === round)
                .map((meeting, place) => (
                  <li key={place}>
                    <Box league={league} mine={mine} meeting={meeting} />
                  </li>
                ))}
            </ol>
          </div>
        ))}
      </section>
      <p class="muted">{t("how")}</p>
    </section>
  );
}

/** It leads to the newest of its matches. */
function Box({
  league,
  mine,
  meeting,
}: {
  league: League;
  mine: number | null;
  meeting: Meeting<Fixture>;
}): ComponentChildren {
  const { sides, fixtures, winner } = meeting;
  const newest = fixtures.at(-1);
  const Frame = newest?.match ? "a" : "div";
  return (
    <Frame
      class="meeting"
      href={newest?.match ? `/m/${newest.match}` : undefined}
      title={newest && fixtureInWords(newest, league, say)}
    >
      {sides.map((side, index) => (
        <span
          key={index}
          class={[side && side === winner && "winner", side && side === mine && "mine"]
            .filter(Boolean)
            .join(" ")}
        >
          {side ? (
            <bdi>{entrantName(league, side)}</bdi>
          ) : (
            <i class="muted">{side === null ? t("bye") : t("unknown")}</i>
          )}
          {side &&
            !sides.includes(null) &&
            fixtures.map((one) => (
              <b key={keyOf(one)} class="hand">
                {scoreOf(side, one)}
              </b>
            ))}
        </span>
      ))}
    </Frame>
  );
}
