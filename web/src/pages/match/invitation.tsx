import type { ComponentChildren } from "preact";
import Rules from "../../describe/rules.tsx";
import { describeClock } from "../../describe/terms.ts";
import { nameOf, titleOf } from "../../describe/wording.ts";
import { translated } from "../../platform/i18n.ts";
import type { Table } from "../../play/table.ts";
import { claim } from "../../saved/claims.ts";
import { playerName } from "../../saved/name.ts";
import { Form } from "../../ui/action.tsx";
import { NameField } from "../../ui/name-field.tsx";
import { useTitle } from "../../ui/title.ts";

const t = translated({
  en: {
    invites: (name: string) => `${name} invites you to play`,
    seeks: (name: string) => `${name} is looking for a player`,
    seat: "Your seat:",
    join: "Join the match",
    watch: "Just watch",
    own: "You already play in this match. Send this link to your opponent, or join to play both sides here.",
    back: "Back to my seat",
    rules: "How to play",
  },
  ru: {
    invites: (name) => `${name} приглашает вас сыграть`,
    seeks: (name) => `${name} ищет соперника`,
    seat: "Ваше место:",
    join: "Вступить в игру",
    watch: "Только смотреть",
    own: "Вы уже играете в этой партии. Отправьте ссылку сопернику или вступите, чтобы играть за обе стороны.",
    back: "К моему месту",
    rules: "Как играть",
  },
});

interface InvitationProps {
  table: Table;
  seat: number;
  /** Missing for an open seat. */
  invite: string | undefined;
  onJoined(): void;
  onDecline(): void;
}

/** Showing it claims nothing, since mail scanners open links and run their scripts. Only the button takes the seat. */
export default function Invitation({
  table,
  seat,
  invite,
  onJoined,
  onDecline,
}: InvitationProps): ComponentChildren {
  const { id, match, view, seats } = table;

  const offer = (invite ? t.invites : t.seeks)(match.creator);
  // A seat that an organiser named, or that was played before a reset, keeps its name.
  const named = !!match.labels[seat - 1]?.name || match.players.some(({ player }) => player === seat);
  useTitle(`${offer}: ${titleOf(match.type)}`);

  async function join(): Promise<void> {
    await claim({ action: "join", id, body: { invite, name: named ? undefined : playerName() } });
    onJoined();
  }
  return (
    <div class="invitation">
      <section class="sheet stack">
        <h1 class="marked">
          <small>{offer}</small> <span>{titleOf(match.type)}</span>
        </h1>
        <p class="muted">
          {[view.describeOptions(match.options), describeClock(match.clock)].filter(Boolean).join(" · ")}
        </p>
        {seats.length > 0 && <p class="note">{t.own}</p>}
        <Form run={join}>
          {named ? (
            <p>
              {t.seat} <b>{nameOf(match, seat)}</b>
            </p>
          ) : (
            <NameField />
          )}
          <button type="submit" class="primary large">
            {t.join}
          </button>
          <button type="button" class="quiet" onClick={onDecline}>
            {seats.length > 0 ? t.back : t.watch}
          </button>
        </Form>
      </section>
      <section class="sheet stack">
        <h2>{t.rules}</h2>
        <Rules type={match.type} />
      </section>
    </div>
  );
}
