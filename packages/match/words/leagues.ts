// Chooses the words for a league, an entrant or a fixture.

import type { SayIn } from "../../words/catalog.ts";
import type { Entrant, Fixture, League } from "../league-answers.ts";

type Sentences = SayIn<"leagues">;

/** A list of leagues doesn't say which have all their rounds open at once. */
export type Progress = Pick<League, "phase" | "round" | "rounds"> & { atOnce?: boolean };

export function progressInWords({ phase, round, rounds, atOnce }: Progress, say: Sentences): string {
  return phase !== "playing"
    ? say(phase)
    : atOnce || !round
      ? say("allOpen")
      : say("round", { round, rounds });
}

export function entryInWords(
  { joined, withdrawn, handedOver }: Entrant,
  { phase }: Progress,
  say: Sentences,
): string {
  if (withdrawn) return say("withdrew");
  if (handedOver) return say("handedOver");
  return joined ? say("joined") : phase === "entering" ? say("awaited") : say("leftOut");
}

/** Why a fixture has its result. */
export function fixtureInWords(
  { entrants, result }: Fixture,
  league: Pick<League, "entrants">,
  say: Sentences,
): string {
  if (!result) return say("open");
  const { winner, reason, note = "" } = result;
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
  return say(reason, { name: entrantName(league, opponentIn(entrants, winner) ?? 0) });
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
