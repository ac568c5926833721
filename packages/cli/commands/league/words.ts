import type { Invitations, League } from "../../../client/index.ts";

export function named({ name, team }: { name: string; team?: string | null | undefined }): string {
  return team ? `${name} (${team})` : name;
}

export function entrantName({ entrants }: League, entrant: number): string {
  return entrants[entrant - 1]?.name ?? `Entrant ${entrant}`;
}

export function progress({
  title,
  phase,
  round,
  rounds,
}: Pick<League, "title" | "phase" | "round" | "rounds">): string {
  const playing = round === 0 ? "starting" : `round ${round} of ${rounds}`;
  return `${title}: ${{ entering: "taking entries", playing, finished: "finished" }[phase]}`;
}

export function invitationLines({ entrants, signUp }: Invitations): string[] {
  return [
    ...entrants.flatMap((one) => [`${one.entrant}. ${named(one)}`, `  ${one.link}`]),
    ...(signUp ? ["To sign up: anyone who has it can enter", `  ${signUp.link}`] : []),
  ];
}
