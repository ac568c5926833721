import type { ComponentChildren } from "preact";
import { allSeats } from "../../../packages/match/index.ts";
import { describeOptions, titleOf } from "../games/words.ts";
import { formatNumber, wordsOf } from "../platform/i18n.ts";
import { formatDate } from "../platform/time.ts";
import { awaitsMe, hasUnread, heldIn, isLocked, needsMe, remarks, type Summary } from "../saved/listing.ts";
import { rulings } from "../saved/rulings.ts";
import { unsent } from "../saved/unsent.ts";
import { Action } from "../ui/action.tsx";
import { words } from "../ui/sending.tsx";
import { headline, nameOf, rulingOn } from "./wording.ts";

const t = wordsOf("matchRow");

/** A match in a list: who plays, how it stands, and by when. */
export function MatchRow({
  match,
  league,
  children,
}: {
  match: Summary;
  /** Its league's title, if that is known. */
  league?: string | undefined;
  children?: ComponentChildren;
}): ComponentChildren {
  const { id, type, deadline, updated, options, ply, result } = match;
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
    t(match.invited ? (match.rematchOf ? "rematch" : "invited") : "answer");
  const lost = match.handedOver ? t("handedOver") : isLocked(match) && t("locked");
  const status =
    sending ||
    asked ||
    lost ||
    (remark && remark !== "stale" ? t(remark) : (rulingOn(match, held) ?? headline(match, held)));
  const when = deadline ? t("until", { date: formatDate(deadline) }) : formatDate(updated);
  const progress = result?.scores
    ? t("score", { scores: result.scores.map(formatNumber).join(" : ") })
    : ply && t("moves", { count: ply });
  // A challenge has all its terms below.
  const details = match.invited
    ? []
    : [options && describeOptions(type, options), progress, rulings.value[id]?.note];
  return (
    <li>
      <a class="match-row" href={`/m/${id}`}>
        <span>
          <b>{titleOf(type)}</b> <bdi>{names}</bdi>{" "}
          {hasUnread(match) && <small class="tag">{t("unread")}</small>}
          <small class="muted details">{details.filter(Boolean).join(" · ")}</small>
        </span>
        <span class={awaitsMe(match) && !sending ? "marked" : ""}>
          <span>{status}</span>
        </span>
        {remark === "stale" ? (
          <span class="stale">{t("stale")}</span>
        ) : (
          <span class="muted">{!match.invited && when}</span>
        )}
      </a>
      {!needsMe(match) && (
        <Action class="quiet icon forget" label={`${t("forget")}: ${titleOf(type)} ${names}`} run={forget} />
      )}
      {match.league && (
        <a class="small league-link" href={`/l/${match.league}`}>
          {league ? t("inLeague", { title: league }) : t("league")}
        </a>
      )}
      {children}
    </li>
  );
}
