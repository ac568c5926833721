import type { ComponentChildren } from "preact";
import { openSeats } from "../../../../../packages/match/index.ts";
import { nameOf } from "../../../describe/wording.ts";
import { translated } from "../../../platform/i18n.ts";
import { formatDate } from "../../../platform/time.ts";
import { resetSeat, resettableSeats } from "../../../play/resets.ts";
import type { Table } from "../../../play/table.ts";
import { watchLink } from "../../../saved/links.ts";
import { Action } from "../../../ui/action.tsx";
import { confirm } from "../../../ui/confirm.tsx";
import { InviteBox } from "../../../ui/invite-box.tsx";
import { ReachWarning } from "../../../ui/reach-warning.tsx";
import { useInvitations } from "./use-invitations.ts";

const t = translated({
  en: {
    send: "Send this link to a friend. It works once.",
    sendEach: "Send each friend a link of their own. It works once.",
    lobby: "The match is in the lobby, and anyone with this link can join.",
    rematch: "The others can accept the rematch from the last match's page.",
    others: "A seat is waiting for its player.",
    lapses: (date: string) =>
      `A challenge that isn't answered by ${date} lapses, and the match is cancelled.`,
    issue: "New invitation",
    replaces: "Any invitation already sent for this seat stops working.",
  },
  ru: {
    send: "Отправьте эту ссылку другу. Она работает один раз.",
    sendEach: "Отправьте каждому другу свою ссылку. Она работает один раз.",
    lobby: "Партия видна в лобби, и вступить может любой, у кого есть эта ссылка.",
    rematch: "Соперники могут принять реванш на странице прошлой партии.",
    others: "Место ждёт своего игрока.",
    lapses: (date) => `Если на вызов не ответят до ${date}, партия будет отменена.`,
    issue: "Новое приглашение",
    replaces: "Приглашение, уже отправленное на это место, перестанет работать.",
  },
});

/** The invitations that this browser holds for the empty seats. */
export default function Waiting({ table }: { table: Table }): ComponentChildren {
  const { id, match } = table;
  const [open] = openSeats(match);
  const invited = useInvitations(table);
  const offers = open ? [...invited, { seat: open, link: watchLink(id) }] : invited;
  const provided = [...openSeats(match), ...invited.map(({ seat }) => seat), ...table.seats];
  const lost = resettableSeats(table).filter(
    (seat) => !match.rematchOf && match.vacant.includes(seat) && !provided.includes(seat),
  );
  async function issue(seat: number): Promise<void> {
    if (await confirm({ title: `${t.issue}?`, detail: t.replaces, action: t.issue }))
      await resetSeat(table, seat);
  }
  const send = invited.length > 1 ? t.sendEach : t.send;
  return (
    <section class="sheet stack waiting">
      <p>{open ? t.lobby : invited.length > 0 ? send : match.rematchOf ? t.rematch : t.others}</p>
      {!!match.challenged?.length && match.deadline && (
        <p class="muted">{t.lapses(formatDate(match.deadline))}</p>
      )}
      {offers.map((offer) => (
        <InviteBox key={offer.seat} match={match} {...offer} />
      ))}
      {offers[0] && <ReachWarning link={offers[0].link} />}
      {lost.map((seat) => (
        <Action key={seat} run={() => issue(seat)}>
          {t.issue}: {nameOf(match, seat)}
        </Action>
      ))}
    </section>
  );
}
