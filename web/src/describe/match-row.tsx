import type { ComponentChildren } from "preact";
import type { Match } from "../../../packages/match/index.ts";
import { allSeats } from "../../../packages/match/index.ts";
import { translated } from "../platform/i18n.ts";
import { formatDate } from "../platform/time.ts";
import { awaitsMe } from "../saved/listing.ts";
import { forgetMatch, seatsHeld } from "../saved/matches.ts";
import { Action } from "../ui/action.tsx";
import { confirm } from "../ui/confirm.tsx";
import { headline, nameOf, titleOf } from "./wording.ts";

const t = translated({
  en: {
    until: "until",
    forget: "Forget",
    question: "Forget this match?",
    detail: "It stays on the server, but this browser loses its links to it.",
  },
  ru: {
    until: "до",
    forget: "Забыть",
    question: "Забыть эту партию?",
    detail: "На сервере она останется, но этот браузер потеряет ссылки на неё.",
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
  async function forget(): Promise<void> {
    if (await confirm({ title: t.question, detail: t.detail, action: t.forget })) forgetMatch(id);
  }
  return (
    <li>
      <a class="match-row" href={`/m/${id}`}>
        <span>
          <b>{titleOf(type)}</b> <bdi>{names}</bdi>
        </span>
        <span class={awaitsMe(match) ? "marked" : ""}>
          <span>{headline(match, held)}</span>
        </span>
        <span class="muted">{deadline ? `${t.until} ${formatDate(deadline)}` : formatDate(updated)}</span>
      </a>
      <Action class="quiet icon forget" label={`${t.forget}: ${titleOf(type)} ${names}`} run={forget} />
      {children}
    </li>
  );
}
