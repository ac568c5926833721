import type { ComponentChildren } from "preact";
import type { Match } from "../../../packages/match/index.ts";
import { allSeats, NO_SEAT, openSeats } from "../../../packages/match/index.ts";
import { translated } from "../platform/i18n.ts";
import { formatDate } from "../platform/time.ts";
import { ask } from "../play/outbox.ts";
import { awaitsMe, remarks } from "../saved/listing.ts";
import { forgetMatch, seatsHeld, secretsOf } from "../saved/matches.ts";
import { unsent } from "../saved/unsent.ts";
import { Action } from "../ui/action.tsx";
import { confirm } from "../ui/confirm.tsx";
import { words } from "../ui/sending.tsx";
import { headline, nameOf, titleOf } from "./wording.ts";

const t = translated({
  en: {
    until: "until",
    forget: "Forget",
    question: "Forget this match?",
    detail: "It stays on the server, but this browser loses its links to it.",
    cancel: "Cancel and forget",
    listed: "It is still in the lobby, where anyone could join it and then wait for you.",
    stale: "May be out of date",
    gone: "No longer on this server",
    rematch: "Rematch on offer",
  },
  ru: {
    until: "до",
    forget: "Забыть",
    question: "Забыть эту партию?",
    detail: "На сервере она останется, но этот браузер потеряет ссылки на неё.",
    cancel: "Отменить и забыть",
    listed: "Она ещё в лобби: любой может вступить и будет ждать вас.",
    stale: "Данные могли устареть",
    gone: "На сервере её больше нет",
    rematch: "Предложен реванш",
  },
});

/** A saved match in a list: who plays, how it stands, and by when. */
export function MatchRow({
  match,
  children,
}: {
  match: Match;
  children?: ComponentChildren;
}): ComponentChildren {
  const { id, type, deadline, updated } = match;
  const held = seatsHeld(id);
  const others = allSeats(match).filter((seat) => held.length !== 1 || seat !== held[0]);
  const names = others.map((seat) => nameOf(match, seat)).join(", ");
  const remark = remarks.value[id];
  const player = held[0] ?? NO_SEAT;
  const listed = openSeats(match).length > 0 && remark !== "gone" && player in secretsOf(id).tokens;
  async function forget(): Promise<void> {
    const [detail, action] = listed ? [t.listed, t.cancel] : [t.detail, t.forget];
    if (!(await confirm({ title: t.question, detail, action }))) return;
    if (listed) await ask(id, { action: "resign", only: "cancel", player, after: match.last });
    forgetMatch(id);
    await (await import("../saved/push-seats.ts")).dropPushSeats(id);
  }
  const sending = id in unsent.value && `${words.sending}…`;
  const status = sending || (remark && remark !== "stale" ? t[remark] : headline(match, held));
  const when = deadline ? `${t.until} ${formatDate(deadline)}` : formatDate(updated);
  return (
    <li>
      <a class="match-row" href={`/m/${id}`}>
        <span>
          <b>{titleOf(type)}</b> <bdi>{names}</bdi>
        </span>
        <span class={awaitsMe(match) && !sending ? "marked" : ""}>
          <span>{status}</span>
        </span>
        {remark === "stale" ? <span class="stale">{t.stale}</span> : <span class="muted">{when}</span>}
      </a>
      <Action class="quiet icon forget" label={`${t.forget}: ${titleOf(type)} ${names}`} run={forget} />
      {children}
    </li>
  );
}
