import type { ComponentChildren } from "preact";
import { allSeats, NO_SEAT } from "../../../../../packages/match/index.ts";
import { nameOf, titleOf } from "../../../describe/wording.ts";
import { start } from "../../../new-match/start.ts";
import { translated } from "../../../platform/i18n.ts";
import { isOutOfHostsReach, resetSeat, resettableSeats } from "../../../play/resets.ts";
import { inviteAgain } from "../../../play/sequel.ts";
import type { Table } from "../../../play/table.ts";
import { privateLink, watchLink } from "../../../saved/links.ts";
import { credentialsOf, secretsOf } from "../../../saved/matches.ts";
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
    hostDetail: "It gives the host's rights in this match on any device. Keep it to yourself.",
    trouble: "A link was leaked or lost",
    replace: "Replace my link",
    replaceDetail:
      "The old link and its notifications stop working, in rematches too. The log shows that it was replaced.",
    replaceHost: "Replace the host's link",
    reissue: "Reissue the seat",
    reissueDetail:
      "Their link stops working, and you get a new invitation to send them. If someone else uses it, the match shows that the seat was handed over.",
    theirs:
      "You play in this match, so you can't reissue another player's seat. Their profile's link brings it back.",
    anew: "New match from this position",
    anewDetail: "If that is lost too, invite them to a new match. This one stays as it is.",
    done: "Done. This window shows the new link.",
  },
  ru: {
    watch: "Ссылка для зрителей",
    watchDetail: "По ней можно следить за партией и читать сообщения, но не ходить.",
    host: "Ссылка создателя",
    hostDetail: "Она даёт права создателя партии на любом устройстве. Никому её не давайте.",
    trouble: "Ссылка утекла или потерялась",
    replace: "Заменить мою ссылку",
    replaceDetail:
      "Старая ссылка и её уведомления перестанут работать, и в реваншах тоже. Замена будет видна в журнале.",
    replaceHost: "Заменить ссылку создателя",
    reissue: "Выдать место заново",
    reissueDetail:
      "Ссылка игрока перестанет работать, а вы получите для него новое приглашение. Если его примет другой человек, в партии будет видна замена.",
    theirs:
      "Вы играете в этой партии, поэтому не можете выдать заново чужое место. Игроку его вернёт ссылка профиля.",
    anew: "Новая партия с этой позиции",
    anewDetail: "Если потеряна и она, пригласите игрока в новую партию. Эта останется как есть.",
    done: "Готово. Новая ссылка — в этом окне.",
  },
});

export default function Links({ table }: { table: Table }): ComponentChildren {
  const { id, match, seats } = table;
  const tokens = credentialsOf(id);
  const host = secretsOf(id).tokens[NO_SEAT];
  const barred =
    tokens[NO_SEAT] && !match.result && allSeats(match).some((seat) => isOutOfHostsReach(table, seat));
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
            {barred && <p class="muted">{t.theirs}</p>}
            {barred && table.view.rules && match.phase === "playing" && (
              <>
                <p class="muted">{t.anewDetail}</p>
                <Action run={() => start(inviteAgain(table))}>{t.anew}</Action>
              </>
            )}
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
