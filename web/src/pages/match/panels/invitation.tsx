import type { ComponentChildren } from "preact";
import { allSeats, firstOf } from "../../../../../packages/match/index.ts";
import { Rules } from "../../../describe/rules.tsx";
import { describeClock } from "../../../describe/terms.ts";
import { nameOf } from "../../../describe/wording.ts";
import { describeOptions, titleOf } from "../../../games/words.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { formatDate } from "../../../platform/time.ts";
import { declineChallenge } from "../../../play/joining.ts";
import type { Table } from "../../../play/table.ts";
import { playerName } from "../../../saved/name.ts";
import { profile } from "../../../saved/profile.ts";
import { Action, Form } from "../../../ui/action.tsx";
import { NameField } from "../../../ui/name-field.tsx";
import { useTitle } from "../../../ui/title.ts";

const t = wordsOf("matchInvitation");

interface InvitationProps {
  table: Table;
  seat: number;
  /** Missing for an open seat. */
  invite: string | undefined;
  challenged: boolean;
  onJoin(name: string): Promise<unknown>;
  onDecline(): void;
}

/** Showing it claims nothing, since mail scanners open links and run their scripts. Only the button takes the seat. */
export function Invitation({
  table,
  seat,
  invite,
  challenged,
  onJoin,
  onDecline,
}: InvitationProps): ComponentChildren {
  const { match, seats } = table;

  const offer = t(invite || challenged ? "invites" : "seeks", { name: match.creator });
  const holder = match.players.find(({ player }) => player === seat);
  // A seat that an organiser named keeps its name, and at the finish every seat does.
  const named = challenged ? profile.value?.name : (match.result ? holder : match.labels[seat - 1])?.name;
  useTitle(`${offer}: ${titleOf(match.type)}`);

  const first = firstOf(match.options, match.seats.length) ?? 1;
  const rivals = allSeats(match)
    .filter((other) => other !== seat)
    .map((other) => {
      const { kind } = match.players.find(({ player }) => player === other) ?? match.labels[other - 1] ?? {};
      return nameOf(match, other) + (kind === "bot" ? ` (${t("bot")})` : "");
    });

  return (
    <div class="invitation">
      <section class="sheet stack">
        <h1 class="marked">
          <small>{offer}</small> <span>{titleOf(match.type)}</span>
        </h1>
        <p class="muted">
          {[describeOptions(match.type, match.options), describeClock(match.clock)]
            .filter(Boolean)
            .join(" · ")}
        </p>
        <ul class="terms">
          <li>
            {t("players", { count: match.seats.length })}
            {rivals.length > 0 && (
              <>
                . {t("against")} <bdi>{rivals.join(", ")}</bdi>
              </>
            )}
          </li>
          {match.ply === 0 && (
            <li>
              {first === "random"
                ? t("byLot")
                : first === seat
                  ? t("youFirst")
                  : t("first", { name: nameOf(match, first) })}
            </li>
          )}
          {match.phase === "joining" && match.deadline && (
            <li>
              {t("joinBy")} {formatDate(match.deadline)}
            </li>
          )}
          {holder && !named && <li>{t("takeOver", { name: nameOf(match, seat) })}</li>}
          {!match.seats.includes("me") && !match.result && <li>{t("organiser")}</li>}
        </ul>
        {seats.length > 0 && <p class="note">{t("own")}</p>}
        <Form run={() => onJoin(named ?? playerName())}>
          {named ? (
            <p>
              {t("seat")} <b>{challenged || (holder && !match.result) ? named : nameOf(match, seat)}</b>
            </p>
          ) : (
            <NameField />
          )}
          <button type="submit" class="primary large">
            {t("join")}
          </button>
          {challenged && <Action run={() => declineChallenge(match)}>{t("decline")}</Action>}
          <button type="button" class="quiet" onClick={onDecline}>
            {seats.length > 0 ? t("back") : t("watch")}
          </button>
        </Form>
      </section>
      <section class="sheet stack">
        <h2>{t("rules")}</h2>
        <Rules type={match.type} />
      </section>
    </div>
  );
}
