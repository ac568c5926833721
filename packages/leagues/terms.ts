import type { Flaw } from "../games/game.ts";
import {
  defaultLeagueClock,
  firstOf,
  invalid,
  LEAGUE_LIMITS,
  type LeagueChanges,
  type NewLeague,
} from "../match/index.ts";
import { SHAPING, SYSTEM_NAMES, SYSTEMS } from "../match/systems/index.ts";
import { type Referee, requireGame, termsOf } from "../referee/index.ts";
import type { Terms } from "./records.ts";
import { systemOf } from "./state.ts";

const UNSHAPED = { legs: 1, atOnce: false, rounds: null };

type Asked = Omit<NewLeague, "entrants" | "signUp">;

/** A league's terms with their defaults filled in. It refuses those that no entrants could play by. */
export function leagueTermsOf(referee: Referee, asked: Asked): Terms {
  const { title, type, system, legs = 1, atOnce = false } = asked;
  const game = requireGame(referee, type);
  const shape = { system, legs, rounds: asked.rounds || null, atOnce };
  if (game.players.min > 2 || game.players.max < 2)
    throw invalid({ path: "type", message: `A league needs a game for two, and ${game.title} isn't one` });
  const { leagueOptionsBytes: most } = LEAGUE_LIMITS;
  if (Buffer.byteLength(JSON.stringify(asked.options ?? {})) > most)
    throw invalid({ path: "options", message: `Every fixture holds a copy, so use at most ${most} bytes` });
  for (const term of SHAPING) if (shape[term] !== UNSHAPED[term]) requireTaken(system, term);
  const checked = (options: object | undefined): Terms["options"] =>
    termsOf(game, { type, options, seats: ["invite", "invite"] }).options;
  const options = checked(asked.options);
  if (meetsAgain(shape) && firstOf(options, 2) === "random")
    for (const first of [1, 2]) checked({ ...options, first });
  return { title, type: game.rules.type, options, clock: defaultLeagueClock(asked.clock), ...shape };
}

/** Options don't carry over to another game, nor a term to a system that doesn't take it. */
export function changedTerms(referee: Referee, old: Terms, changes: LeagueChanges): Terms {
  const { title = old.title, type = old.type, clock = old.clock, system = old.system } = changes;
  const kept = <Term extends (typeof SHAPING)[number]>(term: Term): NonNullable<Terms[Term]> | undefined =>
    (SYSTEMS[system].takes.includes(term) && old[term]) || undefined;
  const isSameGame = requireGame(referee, type).rules.type === old.type;
  return leagueTermsOf(referee, {
    title,
    type,
    clock,
    system,
    options: changes.options ?? (isSameGame ? old.options : undefined),
    legs: changes.legs ?? kept("legs"),
    atOnce: changes.atOnce ?? kept("atOnce"),
    rounds: changes.rounds ?? kept("rounds"),
  });
}

export function requireTaken(system: Terms["system"], term: (typeof SHAPING)[number]): void {
  const takers = SYSTEM_NAMES.filter((name) => SYSTEMS[name].takes.includes(term));
  if (takers.includes(system)) return;
  const names = takers.map((name) => `\`${name}\``).join(" and ");
  throw invalid({ path: term, message: `It is only for ${names}. Leave it out of \`${system}\`` });
}

/** Whether the same two may meet again with the seats swapped. */
export function meetsAgain({ system, legs }: Pick<Terms, "system" | "legs">): boolean {
  return legs > 1 || !!SYSTEMS[system].replays;
}

/** Why these entrants couldn't play by those terms. With a sign-up link, more may come. */
export function misfits(
  terms: Terms,
  entrants: { name: string; team: string | null }[],
  signUp: boolean,
): Flaw[] {
  const { needsTeams, size } = systemOf({ terms });
  const [{ fixtures }, most] = [size(terms, entrants), LEAGUE_LIMITS.fixturesPerLeague];
  const teamless = entrants.findIndex(({ team }) => !team);
  const flaws: [unknown, string, string][] = [
    [
      !signUp && terms.rounds && terms.rounds >= entrants.length,
      "rounds",
      `Use fewer rounds than the ${entrants.length} entrants`,
    ],
    [
      needsTeams && teamless >= 0,
      `entrants.${teamless}.team`,
      `In \`${terms.system}\` every entrant needs a team, and ${entrants[teamless]?.name} has none`,
    ],
    [needsTeams && !signUp && fixtures === 0, "entrants", "Name entrants from two or more teams"],
    [fixtures > most, "entrants", `They would play ${fixtures} fixtures, and a league has at most ${most}`],
  ];
  return flaws.flatMap(([applies, path, message]) => (applies ? { path, message } : []));
}

/** The first flaw that a change brings. One that was there already, as after withdrawals, doesn't stand in its way. */
export function newMisfit(before: Flaw[], after: Flaw[]): Flaw | undefined {
  return after.find(({ message }) => !before.some((known) => known.message === message));
}
