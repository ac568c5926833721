import type { ComponentChildren } from "preact";
import { entrantName, type Invitations, type League } from "../../../../../packages/match/index.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { invitationLink } from "./invitations.ts";

const t = wordsOf("leagueHostPlayToo");

/** The host enters by an invitation, like anyone else. */
export default function PlayToo({
  league,
  issued: { entrants, signUp },
  onClose,
}: {
  league: League;
  issued: Invitations;
  onClose(): void;
}): ComponentChildren {
  const offer = (invite: string, label: string): ComponentChildren => (
    <a key={invite} class="button" href={invitationLink(league, invite)} onClick={onClose}>
      {label}
    </a>
  );
  return (
    <Dialog title={t("title")} onClose={onClose}>
      <div class="row fill">
        {signUp && offer(signUp.invite, t("other"))}
        {entrants.map(({ entrant, invite }) => offer(invite, entrantName(league, entrant)))}
      </div>
    </Dialog>
  );
}
