import type { ComponentChildren } from "preact";
import { NO_SEAT } from "../../../../../packages/match/index.ts";
import { nameOf, titleOf } from "../../../describe/wording.ts";
import { translated } from "../../../platform/i18n.ts";
import { resetSeat, resettableSeats } from "../../../play/resets.ts";
import type { Table } from "../../../play/table.ts";
import { privateLink, watchLink } from "../../../saved/links.ts";
import { credentialsOf } from "../../../saved/matches.ts";
import { Action } from "../../../ui/action.tsx";
import { confirm } from "../../../ui/confirm.tsx";
import { InviteBox } from "../../../ui/invite-box.tsx";
import { LinkBox } from "../../../ui/link-box.tsx";
import { notify } from "../../../ui/notice.tsx";
import PrivateLink from "./private-link.tsx";
import { useInvitations } from "./use-invitations.ts";

const t = translated({
  en: {
    watch: "Link to watch",
    watchDetail: "Anyone with it can follow the match and read its messages, but not move.",
    host: "Host's link",
    hostDetail: "It can reissue any seat in this match. Keep it to yourself.",
    trouble: "A link was leaked or lost",
    replace: "Replace my link",
    replaceDetail:
      "The old link and its notifications stop working, in rematches too. The log shows that it was replaced.",
    replaceHost: "Replace the host's link",
    reissue: "Reissue the seat",
    reissueDetail:
      "Their link stops working, and you get a new invitation to send them. The log shows that you did it.",
    done: "Done. This window shows the new link.",
  },
  ru: {
    watch: "Ссылка для зрителей",
    watchDetail: "По ней можно следить за партией и читать сообщения, но не ходить.",
    host: "Ссылка создателя",
    hostDetail: "С ней можно выдать заново любое место в партии. Никому её не давайте.",
    trouble: "Ссылка утекла или потерялась",
    replace: "Заменить мою ссылку",
    replaceDetail:
      "Старая ссылка и её уведомления перестанут работать, и в реваншах тоже. Замена будет видна в журнале.",
    replaceHost: "Заменить ссылку создателя",
    reissue: "Выдать место заново",
    reissueDetail:
      "Ссылка игрока перестанет работать, а вы получите для него новое приглашение. Это будет видно в журнале.",
    done: "Готово. Новая ссылка — в этом окне.",
  },
});

export default function Links({ table }: { table: Table }): ComponentChildren {
  const { id, match, seats } = table;
  const tokens = credentialsOf(id);
  const host = tokens[NO_SEAT];
  const title = titleOf(match.type);
  const resettable = resettableSeats(table);
  const invitations = useInvitations(table);

  function resetButton(player: number): ComponentChildren {
    const own = tokens[player];
    const [action, detail] = own ? [t.replace, t.replaceDetail] : [t.reissue, t.reissueDetail];
    const named = own && seats.length === 1 ? action : `${action}: ${nameOf(match, player)}`;
    const label = player === NO_SEAT ? t.replaceHost : named;
    async function reset(): Promise<void> {
      if (!(await confirm({ title: `${label}?`, detail, action }))) return;
      await resetSeat(table, player);
      notify(t.done);
    }
    return (
      <Action key={player} run={reset}>
        {label}
      </Action>
    );
  }
  return (
    <div class="stack">
      {invitations.map((invitation) => (
        <InviteBox key={invitation.seat} match={match} {...invitation} />
      ))}
      <LinkBox kind="watch" label={t.watch} link={watchLink(id)} text={title}>
        <p class="muted">{t.watchDetail}</p>
      </LinkBox>
      {seats.length > 0 && <PrivateLink table={table} />}
      {Object.keys(tokens).length > 0 && (
        <details>
          <summary>{t.trouble}</summary>
          <div class="stack">
            {resettable.map(resetButton)}
            {host && (
              <LinkBox kind="private" label={t.host} link={privateLink(id, [NO_SEAT])} text={title}>
                <p class="muted">{t.hostDetail}</p>
              </LinkBox>
            )}
          </div>
        </details>
      )}
    </div>
  );
}
