import type { Invitations } from "../../../client/index.ts";
import { type Progress, progressInWords } from "../../../match/index.ts";
import { ENGLISH } from "../../../words/index.ts";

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
