// Chooses the words for a league, an entrant or a fixture.

import type { SayIn } from "../../words/catalog.ts";
import type { Entrant, Fixture, League, RunningFixture } from "../league-answers.ts";

type Sentences = SayIn<"leagues">;

/** A list of leagues doesn't say which have all their rounds open at once. */
export type Progress = Pick<League, "phase" | "cancelled" | "round" | "rounds"> & { atOnce?: boolean };

export function progressInWords(
  { phase, cancelled, round, rounds, atOnce }: Progress,
  say: Sentences,
): string {
  if (cancelled) return say("calledOff");
  return phase !== "playing"
    ? say(phase)
    : atOnce || !round
      ? say("allOpen")
      : say("round", { round, rounds });
}

export function entryInWords(
  { joined, withdrawn, absent, late, handedOver }: Entrant,
  { phase }: Progress,
  say: Sentences,
): string {
  if (withdrawn) return say(absent ? "stayedAway" : "withdrew");
  if (handedOver) return say("handedOver");
  return joined
    ? say("joined")
    : phase === "entering" || (late && phase === "playing")
      ? say("awaited")
      : say("leftOut");
}

/** Why a fixture has its result, or with `running`, whom it waits for. */
export function fixtureInWords(
  fixture: Fixture,
  league: Pick<League, "entrants" | "cancelled" | "standings">,
  say: Sentences,
  running?: RunningFixture,
): string {
  const names = (running?.absent.length ? running.absent : (running?.turn ?? [])).map((one) =>
    entrantName(league, one),
  );
  const words =
    !fixture.result && names.length > 0
      ? say(!running?.absent.length ? "toMove" : names.length > 1 ? "neitherHere" : "notHere", { names })
      : resultInWords(fixture, league, say);
  const isAnnulled = league.standings.some(
    ({ entrant, annulled }) => annulled && fixture.entrants.includes(entrant),
  );
  const repeat = fixture.repeat && say(fixture.entrants.length > 1 ? "repeat" : "repeatBye");
  return [words, repeat, isAnnulled && say("notCounted")].filter(Boolean).join(" · ");
}

function resultInWords(
  { entrants, result, absent }: Fixture,
  league: Pick<League, "entrants" | "cancelled">,
  say: Sentences,
): string {
  if (!result) return say("open");
  const { winner, reason, note = "" } = result;
  if (reason === "cancelled" && league.cancelled) return say("cutShort");
  if (reason === "ruling") return say("ruling", { note });
  if (
    reason === "rules" ||
    reason === "agreed" ||
    reason === "limit" ||
    reason === "bye" ||
    reason === "cancelled"
  )
    return say(reason);
  if (result.why) return say("tiedOnTime");
  if (winner === null) return reason === "withdrawn" ? say("bothLeft") : say("neitherCame");
  return say(absent ? "absent" : reason, { name: entrantName(league, opponentIn(entrants, winner) ?? 0) });
}

export function opponentIn(pair: number[], entrant: number): number | undefined {
  return pair.find((other) => other !== entrant);
}

const labels = new WeakMap<Entrant[], string[]>();

/** A name that two entrants share gets the team, or failing that the entrant's number. */
export function entrantName({ entrants }: Pick<League, "entrants">, entrant: number): string {
  const all =
    labels.get(entrants) ??
    entrants.map((one) => {
      const twins = entrants.filter((other) => other !== one && other.name === one.name && !isGone(other));
      const byTeam = one.team && twins.every(({ team }) => team !== one.team);
      return twins.length === 0 ? one.name : `${one.name} (${byTeam ? one.team : one.entrant})`;
    });
  labels.set(entrants, all);
  return all[entrant - 1] ?? "";
}

/** Withdrew before the start, and so has no part in the league. */
export function isGone({ joined, withdrawn }: Entrant): boolean {
  return withdrawn && !joined;
}
