import type { ComponentChildren } from "preact";
import type { Match } from "../../../../packages/match/index.ts";
import { MatchRow } from "../../describe/match-row.tsx";
import { nameOf } from "../../describe/wording.ts";
import { translated } from "../../platform/i18n.ts";
import { copy } from "../../platform/share.ts";
import { inviteLink } from "../../saved/links.ts";
import { isOrganised, secretsAreDurable, secretsOf } from "../../saved/matches.ts";
import { useSavedMatches } from "../../saved/use-matches.ts";
import { Action } from "../../ui/action.tsx";
import { notify } from "../../ui/notice.tsx";
import { ReachWarning } from "../../ui/reach-warning.tsx";
import { useTitle } from "../../ui/title.ts";
import { OrganiserForm } from "./form.tsx";

const t = translated({
  en: {
    title: "Organise matches",
    lead: "Make matches for other people, send each player their invitation, and follow the results here.",
    list: "Matches you organised",
    empty: "None yet. This browser will keep the list.",
    blocked: "This browser stores nothing, so this list ends with the page. Copy the invitations now.",
    invitation: "Copy invitation:",
    all: "Copy all unused invitations",
    copied: "Copied.",
  },
  ru: {
    title: "Партии для других",
    lead: "Создайте партии для других людей, отправьте каждому его приглашение и следите здесь за результатами.",
    list: "Созданные вами партии",
    empty: "Пока ни одной. Список хранится в этом браузере.",
    blocked:
      "Этот браузер ничего не сохраняет, и список пропадёт вместе со страницей. Скопируйте приглашения сейчас.",
    invitation: "Копировать приглашение:",
    all: "Копировать все приглашения",
    copied: "Скопировано.",
  },
});

function unusedInvitations(match: Match): { name: string; link: string }[] {
  const { invites } = secretsOf(match.id);
  const seats = match.result ? [] : match.vacant;
  return seats.flatMap((seat) =>
    invites[seat] ? [{ name: nameOf(match, seat), link: inviteLink(match.id, invites[seat]) }] : [],
  );
}

async function copyText(text: string): Promise<void> {
  notify((await copy(text)) ? t.copied : text);
}

export default function Organiser(): ComponentChildren {
  const matches = useSavedMatches(isOrganised);
  const unused = matches.flatMap(unusedInvitations);
  useTitle(t.title);
  return (
    <div class="stack">
      <h1>{t.title}</h1>
      <p>{t.lead}</p>
      <div class="pair">
        <OrganiserForm />
        <section class="sheet stack" aria-label={t.list}>
          <h2>{t.list}</h2>
          {matches.length === 0 && <p class="muted">{t.empty}</p>}
          {matches.some(({ id }) => !secretsAreDurable(id)) && <p class="note">{t.blocked}</p>}
          <ul class="ruled">
            {matches.map((match) => (
              <MatchRow key={match.id} match={match}>
                <div class="row invitations">
                  {unusedInvitations(match).map(({ name, link }) => (
                    <Action
                      key={link}
                      class="icon invite"
                      label={`${t.invitation} ${name}`}
                      run={() => copyText(link)}
                    >
                      {name}
                    </Action>
                  ))}
                </div>
              </MatchRow>
            ))}
          </ul>
          {unused[0] && (
            <>
              <Action run={() => copyText(unused.map(({ name, link }) => `${name}: ${link}`).join("\n"))}>
                {t.all}
              </Action>
              <ReachWarning link={unused[0].link} />
            </>
          )}
        </section>
      </div>
    </div>
  );
}
