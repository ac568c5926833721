import type { ComponentChildren } from "preact";
import { allSeats, firstOf, type Match, openSeats } from "../../../../packages/match/index.ts";
import { describeClock } from "../../describe/terms.ts";
import { nameOf } from "../../describe/wording.ts";
import { describeOptions, titleOf } from "../../games/words.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { formatDate } from "../../platform/time.ts";
import { credentialsOf, seatsHeld } from "../../saved/matches.ts";

const t = wordsOf("lobbyRow");

/** The reader would take the first open seat, unless they hold one already. */
function describeFirst(match: Match, held: number[]): string {
  const first = firstOf(match.options, match.seats.length) ?? 1;
  if (first === "random") return t("byLot");
  const [open] = openSeats(match);
  if (held.length > 0 ? held.includes(first) : first === open) return t("youFirst");
  return first === open ? t("rivalFirst") : t("first", { name: nameOf(match, first) });
}

/** A match with an open seat, and all that someone would want to know before taking it. */
export function LobbyRow({ match }: { match: Match }): ComponentChildren {
  const { id, type, options, seats, players, vacant, clock, deadline, created } = match;
  const isBot = (seat: number): boolean =>
    players.some(({ player, kind }) => player === seat && kind === "bot");
  const seated = allSeats(match)
    .filter((seat) => !vacant.includes(seat))
    .map((seat) => nameOf(match, seat) + (isBot(seat) ? ` (${t("bot")})` : ""));
  const terms = [
    describeOptions(type, options),
    t("players", { count: seats.length }),
    describeFirst(match, seatsHeld(id)),
    describeClock(clock),
  ];
  return (
    <li>
      <a class="match-row lobby-row" href={`/m/${id}`}>
        <span>
          <b>{titleOf(type)}</b> <bdi>{seated.join(", ") || match.creator}</bdi>{" "}
          {Object.keys(credentialsOf(id)).length > 0 && <small class="tag">{t("yours")}</small>}
        </span>
        <span>{terms.filter(Boolean).join(" · ")}</span>
        <span class="muted">{deadline ? `${t("joinBy")} ${formatDate(deadline)}` : formatDate(created)}</span>
      </a>
    </li>
  );
}
