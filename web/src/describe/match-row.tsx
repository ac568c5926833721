import type { ComponentChildren } from "preact";
import { allSeats } from "../../../packages/match/index.ts";
import { titleOf } from "../games/words.ts";
import { wordsOf } from "../platform/i18n.ts";
import { formatDate } from "../platform/time.ts";
import { awaitsMe, heldIn, remarks, type Summary } from "../saved/listing.ts";
import { unsent } from "../saved/unsent.ts";
import { Action } from "../ui/action.tsx";
import { words } from "../ui/sending.tsx";
import { headline, nameOf } from "./wording.ts";

const t = wordsOf("matchRow");

/** A match in a list: who plays, how it stands, and by when. */
export function MatchRow({
  match,
  children,
}: {
  match: Summary;
  children?: ComponentChildren;
}): ComponentChildren {
  const { id, type, deadline, updated } = match;
  const held = heldIn(match);
  const others = allSeats(match).filter((seat) =>
    match.invited
      ? match.league
        ? seat !== match.player
        : !match.vacant.includes(seat)
      : held.length !== 1 || seat !== held[0],
  );
  const names = others.map((seat) => nameOf(match, seat)).join(", ");
  const remark = remarks.value[id];
  const forget = async (): Promise<void> => (await import("./forget.ts")).forget(match);
  const sending = id in unsent.value && `${words("sending")}…`;
  const asked =
    match.awaited &&
    !held.some((seat) => match.turn.includes(seat)) &&
    t(match.invited ? "invited" : "answer");
  const lost = match.handedOver && t("handedOver");
  const status =
    sending || asked || lost || (remark && remark !== "stale" ? t(remark) : headline(match, held));
  const when = deadline ? `${t("until")} ${formatDate(deadline)}` : formatDate(updated);
  return (
    <li>
      <a class="match-row" href={`/m/${id}`}>
        <span>
          <b>{titleOf(type)}</b> <bdi>{names}</bdi>
        </span>
        <span class={awaitsMe(match) && !sending ? "marked" : ""}>
          <span>{status}</span>
        </span>
        {remark === "stale" ? <span class="stale">{t("stale")}</span> : <span class="muted">{when}</span>}
      </a>
      {match.league && (
        <a class="button quiet" href={`/l/${match.league}`}>
          {t("league")}
        </a>
      )}
      {!match.invited && (
        <Action class="quiet icon forget" label={`${t("forget")}: ${titleOf(type)} ${names}`} run={forget} />
      )}
      {children}
    </li>
  );
}
