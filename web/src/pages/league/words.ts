import type { Entrant, League } from "../../../../packages/match/index.ts";
import { translated } from "../../platform/i18n.ts";

export const systems = translated({
  en: { "round-robin": "Round robin", teams: "Team against team", swiss: "Swiss" },
  ru: { "round-robin": "Круговая", teams: "Команда на команду", swiss: "Швейцарская" },
});

const t = translated({
  en: {
    entering: "Not started yet",
    finished: "Finished",
    allOpen: "In play",
    round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  },
  ru: {
    entering: "Ещё не начат",
    finished: "Завершён",
    allOpen: "Идёт игра",
    round: (round, rounds) => `Тур ${round} из ${rounds}`,
  },
});

export function progressOf({
  phase,
  round,
  rounds,
  atOnce,
}: Pick<League, "phase" | "round" | "rounds"> & { atOnce?: boolean }): string {
  return phase !== "playing" ? t[phase] : atOnce || !round ? t.allOpen : t.round(round, rounds);
}

/** As on a wall chart: 2½. */
export function formatPoints(points: number): string {
  const fraction = ["", "¼", "½", "¾"][(points % 1) * 4] ?? "";
  return `${Math.floor(points) || (fraction ? "" : 0)}${fraction}`;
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
