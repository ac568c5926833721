import type { ComponentChildren } from "preact";
import { type Match, NO_SEAT, openSeats } from "../../../../packages/match/index.ts";
import { OfferedTerms } from "../../describe/offered-terms.tsx";
import { creatorOf } from "../../describe/wording.ts";
import { titleOf } from "../../games/words.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { formatDate } from "../../platform/time.ts";
import { listed } from "../../profile/list.ts";
import { credentialsOf, seatsHeld } from "../../saved/matches.ts";

const t = wordsOf("lobby");

export function LobbyRow({ match }: { match: Match }): ComponentChildren {
  const { id, type, created } = match;
  const own =
    seatsHeld(id)[0] ??
    listed().find((entry) => entry.id === id && !entry.invited && !entry.handedOver)?.player;
  return (
    <li>
      <a class="match-row lobby-row" href={`/m/${id}`}>
        <span>
          <b>{titleOf(type)}</b> <bdi>{creatorOf(match)}</bdi>{" "}
          <span class="muted">{formatDate(created)}</span>{" "}
          {(own || NO_SEAT in credentialsOf(id)) && <small class="tag">{t("yours")}</small>}
        </span>
        <OfferedTerms match={match} seat={own ?? openSeats(match)[0]} />
      </a>
    </li>
  );
}
