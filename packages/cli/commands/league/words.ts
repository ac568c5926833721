import { type CreatedLeague, type Invitations, type League, makeLeagueLink } from "../../../client/index.ts";
import { type Progress, progressInWords } from "../../../match/index.ts";
import { ENGLISH } from "../../../words/index.ts";
import { daysOffLines } from "../playing/clock.ts";
import type { Flags } from "../playing/flags.ts";
import { say, sayJson } from "../playing/output.ts";
import { readLink } from "./reach.ts";

export function named({ name, team }: { name: string; team?: string | null | undefined }): string {
  return team ? `${name} (${team})` : name;
}

export function progress(league: Progress & { title: string }): string {
  return `${league.title}: ${progressInWords(league, ENGLISH.of("leagues"))}`;
}

export function invitationLines({ entrants, signUp }: Invitations): string[] {
  return [
    ...entrants.flatMap((one) => [`${one.entrant}. ${named(one)}`, `  ${one.link}`]),
    ...(signUp ? ["To sign up: anyone who has it can enter", `  ${signUp.link}`] : []),
  ];
}

export function tell({ json }: Flags, league: League, ...lines: string[]): void {
  if (json) sayJson({ league });
  else say(...lines);
}

export function tellOfCreated(created: CreatedLeague, what: string, { json }: Flags): void {
  // A server with a public address puts that in its links.
  const link = makeLeagueLink({ server: readLink(created.hostLink, {}).server, id: created.league.id });
  if (json) sayJson({ ...created, link });
  else
    say(
      `${what}: ${created.league.title}`,
      ...daysOffLines(created.league.clock),
      ...invitationLines(created),
      "To follow it",
      `  ${link}`,
      "For the host, to start and run it: keep it private",
      `  ${created.hostLink}`,
    );
}

export function termsLine({ type, system, legs, clock }: League): string {
  return [
    type,
    ENGLISH.of("leagues")(`systems.${system}`),
    legs > 1 && "two legs",
    `${clock.secondsPerMove} seconds a move`,
  ]
    .filter(Boolean)
    .join(", ");
}
