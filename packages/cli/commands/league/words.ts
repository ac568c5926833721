import type { Invitations } from "../../../client/index.ts";
import { EN_LEAGUES, type Progress, progressInWords } from "../../../match/index.ts";

export function named({ name, team }: { name: string; team?: string | null | undefined }): string {
  return team ? `${name} (${team})` : name;
}

export function progress(league: Progress & { title: string }): string {
  return `${league.title}: ${progressInWords(league, EN_LEAGUES)}`;
}

export function invitationLines({ entrants, signUp }: Invitations): string[] {
  return [
    ...entrants.flatMap((one) => [`${one.entrant}. ${named(one)}`, `  ${one.link}`]),
    ...(signUp ? ["To sign up: anyone who has it can enter", `  ${signUp.link}`] : []),
  ];
}
