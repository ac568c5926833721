import type { ComponentChildren } from "preact";
import type { Match } from "../../../../../packages/match/index.ts";
import { MatchRow } from "../../../describe/match-row.tsx";
import { nameOf } from "../../../describe/wording.ts";
import { translated } from "../../../platform/i18n.ts";
import { inviteLink } from "../../../saved/links.ts";
import { isOrganised, secretsOf } from "../../../saved/matches.ts";
import { useSavedMatches } from "../../../saved/use-matches.ts";
import { Action } from "../../../ui/action.tsx";
import { copyAndTell } from "../copy.ts";

const t = translated({
  en: { title: "Matches you organised", invitation: "Copy invitation:", all: "Copy all unused invitations" },
  ru: {
    title: "Созданные вами партии",
    invitation: "Копировать приглашение:",
    all: "Копировать все приглашения",
  },
});

function unusedInvitations(match: Match): { name: string; link: string }[] {
  const { invites } = secretsOf(match.id);
  const seats = match.result ? [] : match.vacant;
  return seats.flatMap((seat) =>
    invites[seat] ? [{ name: nameOf(match, seat), link: inviteLink(match.id, invites[seat]) }] : [],
  );
}

/** Matches outside any league that this browser made for other people, as the first release's page did. */
export default function LooseMatches(): ComponentChildren {
  const matches = useSavedMatches(isOrganised);
  const unused = matches.flatMap(unusedInvitations).map(({ name, link }) => `${name}: ${link}`);
  return (
    <section class="sheet stack" aria-label={t.title}>
      <h2>{t.title}</h2>
      <ul class="ruled">
        {matches.map((match) => (
          <MatchRow key={match.id} match={match}>
            <div class="row invitations">
              {unusedInvitations(match).map(({ name, link }) => (
                <Action
                  key={link}
                  class="icon invite"
                  label={`${t.invitation} ${name}`}
                  run={() => copyAndTell(link)}
                >
                  {name}
                </Action>
              ))}
            </div>
          </MatchRow>
        ))}
      </ul>
      {unused.length > 0 && <Action run={() => copyAndTell(unused.join("\n"))}>{t.all}</Action>}
    </section>
  );
}
