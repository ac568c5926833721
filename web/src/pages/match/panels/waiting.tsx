import type { ComponentChildren } from "preact";
import { openSeats } from "../../../../../packages/match/index.ts";
import { nameOf } from "../../../describe/wording.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { formatDate } from "../../../platform/time.ts";
import { resetSeat, resettableSeats } from "../../../play/resets.ts";
import type { Table } from "../../../play/table.ts";
import { watchLink } from "../../../saved/links.ts";
import { Action } from "../../../ui/action.tsx";
import { confirm } from "../../../ui/confirm.tsx";
import { InviteBox } from "../../../ui/invite-box.tsx";
import { ReachWarning } from "../../../ui/reach-warning.tsx";
import { FillSeat } from "./fill-seat.tsx";
import { useInvitations } from "./use-invitations.ts";

const t = wordsOf("matchWaiting");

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
    if (await confirm({ title: `${t("issue")}?`, detail: t("replaces"), action: t("issue") }))
      await resetSeat(table, seat);
  }
  const send = invited.length > 1 ? t("sendEach") : t("send");
  const names = match.challenged?.map((seat) => nameOf(match, seat)) ?? [];
  const awaited = match.rematchOf
    ? t("rematch")
    : names.length > 0
      ? t("challenged", { names })
      : t("others");
  return (
    <section class="sheet stack waiting">
      <p>{open ? t("lobby") : invited.length > 0 ? send : awaited}</p>
      {names.length > 0 && match.deadline && (
        <p class="muted">{t("lapses", { date: formatDate(match.deadline) })}</p>
      )}
      {offers.map((offer) => (
        <InviteBox key={offer.seat} match={match} {...offer} />
      ))}
      {offers[0] && <ReachWarning link={offers[0].link} />}
      {lost.map((seat) => (
        <Action key={seat} run={() => issue(seat)}>
          {t("issue")}: {nameOf(match, seat)}
        </Action>
      ))}
      <FillSeat table={table} />
    </section>
  );
}
