import type { ComponentChildren } from "preact";
import { NO_SEAT, openSeats } from "../../../../../packages/match/index.ts";
import { nameOf } from "../../../describe/wording.ts";
import { translated } from "../../../platform/i18n.ts";
import type { Table } from "../../../play/table.ts";
import { claim } from "../../../saved/claims.ts";
import { inviteLink, watchLink } from "../../../saved/links.ts";
import { secretsOf } from "../../../saved/matches.ts";
import { Action } from "../../../ui/action.tsx";
import { InviteBox, ReachWarning } from "../../../ui/invite-box.tsx";

const t = translated({
  en: {
    send: "Send this link to a friend. It works once.",
    lobby: "The match is in the lobby, and anyone with this link can join.",
    rematch: "The others can accept the rematch from the last match's page.",
    others: "A seat is waiting for its player.",
    issue: "New invitation",
  },
  ru: {
    send: "Отправьте эту ссылку другу. Она работает один раз.",
    lobby: "Партия видна в лобби, и вступить может любой, у кого есть эта ссылка.",
    rematch: "Соперники могут принять реванш на странице прошлой партии.",
    others: "Место ждёт своего игрока.",
    issue: "Новое приглашение",
  },
});

/** The invitations that this browser holds for the empty seats. */
export default function Waiting({ table }: { table: Table }): ComponentChildren {
  const { id, match } = table;
  const { invites, tokens } = secretsOf(id);
  const host = tokens[NO_SEAT];
  const [open] = openSeats(match);
  const invited = match.vacant.flatMap((seat) =>
    invites[seat] ? [{ seat, link: inviteLink(id, invites[seat]) }] : [],
  );
  const offers = open ? [...invited, { seat: open, link: watchLink(id) }] : invited;
  const lost = match.rematchOf
    ? []
    : match.vacant.filter((seat) => !invites[seat] && !openSeats(match).includes(seat));
  return (
    <section class="sheet stack">
      <p>{open ? t.lobby : invited.length > 0 ? t.send : match.rematchOf ? t.rematch : t.others}</p>
      {offers.map((offer) => (
        <InviteBox key={offer.seat} match={match} {...offer} />
      ))}
      {offers[0] && <ReachWarning link={offers[0].link} />}
      {host &&
        lost.map((player) => (
          <Action key={player} run={() => claim({ action: "reset", id, player, token: host })}>
            {t.issue}: {nameOf(match, player)}
          </Action>
        ))}
    </section>
  );
}
