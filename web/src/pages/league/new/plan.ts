import type { NewLeague } from "../../../../../packages/client/league.ts";
import {
  type NamesProblem,
  type PastedNames,
  readNames,
} from "../../../../../packages/client/pasted-names.ts";
import { fixtureCount, LEAGUE_LIMITS, LIMITS } from "../../../../../packages/match/index.ts";
import { formatNumber, translated } from "../../../platform/i18n.ts";
import { type Draft, secondsToJoin } from "./draft.ts";

const { entrantsPerLeague, fixturesPerLeague } = LEAGUE_LIMITS;

const t = translated({
  en: {
    line: (line: number, text: string) => `Line ${line}, “${text}”:`,
    "too-long": `it is over ${LIMITS.nameLength} characters.`,
    "no-name": "the name is missing.",
    "no-team": "add a team after a comma or a tab. Under a header row, head its column Team.",
    "extra-column": "only a name and a team are expected. Under a header row, other columns are passed over.",
    "open-quote": "a quotation mark isn't closed.",
    "too-many": `a league has at most ${entrantsPerLeague} entrants.`,
    unreadable: "it has characters that can't be read. Copy it again from its source.",
    repeated: (first: number) => `the same name is on line ${first}. Add an initial, or remove one.`,
    tooFew: "Give at least two names, or add a sign-up link.",
    oneTeam: "Team against team needs people from at least two teams.",
    rounds: (count: number) => `Swiss needs fewer rounds than the ${count} entrants.`,
    tooLong: (count: string, most: string) =>
      `That would be ${count} matches, and a league has at most ${most}. Try Swiss with a few rounds.`,
  },
  ru: {
    line: (line, text) => `Строка ${line}, «${text}»:`,
    "too-long": `длиннее ${LIMITS.nameLength} знаков.`,
    "no-name": "нет имени.",
    "no-team":
      "добавьте команду через запятую или табуляцию. Если есть заголовки, назовите её столбец «Команда».",
    "extra-column": "нужны только имя и команда. Если есть строка заголовков, лишние столбцы пропускаются.",
    "open-quote": "не закрыта кавычка.",
    "too-many": `в турнире не больше ${entrantsPerLeague} участников.`,
    unreadable: "есть нечитаемые знаки. Скопируйте строку из источника заново.",
    repeated: (first) => `такое же имя в строке ${first}. Добавьте инициал или уберите одно.`,
    tooFew: "Укажите хотя бы два имени или добавьте ссылку для записи.",
    oneTeam: "Для игры команда на команду нужны люди хотя бы из двух команд.",
    rounds: (count) => `В швейцарской системе туров должно быть меньше, чем участников (${count}).`,
    tooLong: (count, most) =>
      `Партий выйдет ${count}, а в турнире их не больше ${most}. Попробуйте швейцарскую систему в несколько туров.`,
  },
});

/** What a draft would make, and what stands in the way. */
export interface Plan extends Omit<PastedNames, "problems"> {
  problems: string[];
  fixtures: number;
  body: NewLeague;
}

function describeProblem(problem: NamesProblem): string {
  const { line, text } = problem;
  const short = text.length > 60 ? `${text.slice(0, 60)}…` : text;
  return `${t.line(line, short)} ${problem.code === "repeated" ? t.repeated(problem.first) : t[problem.code]}`;
}

export function planOf(draft: Draft): Plan {
  const { title, type, options, system, legs, atOnce, rounds, signUp, secondsPerMove, secondsInReserve } =
    draft;
  const { entrants, problems, skipped } = readNames(draft.names, { needTeams: system === "teams" });
  const body: NewLeague = {
    title,
    type,
    options,
    system,
    ...(system === "swiss" ? { rounds: rounds || undefined } : { legs, atOnce }),
    clock: {
      secondsPerMove,
      secondsToJoin: secondsToJoin(draft),
      ...(secondsInReserve && { secondsInReserve }),
    },
    entrants: entrants.map(({ name, team }) => ({ name, team })),
    signUp,
  };
  const fixtures = fixtureCount(body, entrants);
  const obstacle = [
    !signUp && entrants.length < 2 && t.tooFew,
    !signUp && fixtures === 0 && t.oneTeam,
    !signUp && (body.rounds ?? 0) >= entrants.length && t.rounds(entrants.length),
    fixtures > fixturesPerLeague && t.tooLong(formatNumber(fixtures), formatNumber(fixturesPerLeague)),
  ].find(Boolean);
  const told = problems.length > 0 ? problems.map(describeProblem) : obstacle ? [obstacle] : [];
  return { entrants, skipped, problems: told, fixtures, body };
}
