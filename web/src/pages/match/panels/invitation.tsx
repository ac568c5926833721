import type { ComponentChildren } from "preact";
import { declineAsking } from "../../../describe/answers.tsx";
import { OfferedTerms } from "../../../describe/offered-terms.tsx";
import { Rules } from "../../../describe/rules.tsx";
import { creatorOf, nameOf } from "../../../describe/wording.ts";
import { titleOf } from "../../../games/words.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import type { Table } from "../../../play/table.ts";
import { playerName } from "../../../saved/name.ts";
import { Action, Form } from "../../../ui/action.tsx";
import { NameField } from "../../../ui/name-field.tsx";
import { useTitle } from "../../../ui/title.ts";

const t = wordsOf("matchInvitation");
const answers = wordsOf("answers");

interface InvitationProps {
  table: Table;
  /** Missing for a challenge that may be to any of several. */
  seat: number | undefined;
  /** Missing for an open seat. */
  invite: string | undefined;
  challenged: boolean;
  onJoin(name: string | undefined): Promise<unknown>;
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

  const isFixture = challenged && !!match.league;
  const offer = isFixture
    ? t("fixture")
    : challenged && match.rematchOf
      ? t("rematch")
      : t(invite || challenged ? "invites" : "seeks", { name: creatorOf(match) });
  const holder = match.players.find(({ player }) => player === seat);
  // A seat that an organiser named keeps its name, and at the finish every seat does. A league names its own.
  const named =
    seat && (!challenged || match.rematchOf)
      ? (match.result ? holder : match.labels[seat - 1])?.name
      : undefined;
  useTitle(`${offer}: ${titleOf(match.type)}`);

  return (
    <div class="invitation">
      <section class="sheet stack">
        <h1 class="marked">
          <small>{offer}</small> <span>{titleOf(match.type)}</span>
        </h1>
        <OfferedTerms match={match} seat={seat} />
        {holder && !named && !isFixture && <p>{t("takeOver", { name: nameOf(match, holder.player) })}</p>}
        {!match.seats.includes("me") && !match.result && <p class="muted">{t("organiser")}</p>}
        {seats.length > 0 && <p class="note">{t("own")}</p>}
        <Form run={() => onJoin(isFixture ? undefined : (named ?? playerName()))}>
          {named && seat ? (
            <p>
              {t("seat")} <b>{holder && !match.result ? named : nameOf(match, seat)}</b>
            </p>
          ) : (
            !isFixture && <NameField />
          )}
          <button type="submit" class="primary large">
            {t("join")}
          </button>
          {challenged && <Action run={() => declineAsking(match)}>{answers("decline")}</Action>}
          {isFixture && (
            <a class="button" href={`/l/${match.league}`}>
              {t("league")}
            </a>
          )}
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
