import type { ComponentChildren } from "preact";
import { allSeats, firstOf } from "../../../../../packages/match/index.ts";
import { describeClock } from "../../../describe/terms.ts";
import { nameOf, titleOf } from "../../../describe/wording.ts";
import { plural, translated } from "../../../platform/i18n.ts";
import { formatDate } from "../../../platform/time.ts";
import { declineChallenge } from "../../../play/joining.ts";
import type { Table } from "../../../play/table.ts";
import { playerName } from "../../../saved/name.ts";
import { profile } from "../../../saved/profile.ts";
import { Action, Form } from "../../../ui/action.tsx";
import { onDemand } from "../../../ui/loading.tsx";
import { NameField } from "../../../ui/name-field.tsx";
import { useTitle } from "../../../ui/title.ts";

const t = translated({
  en: {
    invites: (name: string) => `${name} invites you to play`,
    seeks: (name: string) => `${name} is looking for a player`,
    players: (count: number) => plural(count, "player", "players"),
    against: "You play against",
    bot: "bot",
    byLot: "The first move goes by lot",
    youFirst: "You move first",
    first: (name: string) => `${name} moves first`,
    joinBy: "Open until",
    organiser: "The organiser can hand your seat to someone else. The match would then show it.",
    takeOver: (name: string) => `You take over the seat that ${name} had.`,
    seat: "Your seat:",
    join: "Join the match",
    decline: "Decline",
    watch: "Just watch",
    own: "You already play in this match. Send this link to your opponent, or join to play both sides here.",
    back: "Back to my seat",
    rules: "How to play",
  },
  ru: {
    invites: (name) => `${name} приглашает вас сыграть`,
    seeks: (name) => `${name} ищет соперника`,
    players: (count) => plural(count, "игрок", "игрока", "игроков"),
    against: "Против вас:",
    bot: "бот",
    byLot: "Первый ход по жребию",
    youFirst: "Первый ход ваш",
    first: (name) => `Первый ход: ${name}`,
    joinBy: "Вступить можно до",
    organiser: "Организатор может передать ваше место другому игроку. В партии это будет видно.",
    takeOver: (name) => `Место переходит к вам. Прежний игрок: ${name}.`,
    seat: "Ваше место:",
    join: "Вступить в игру",
    decline: "Отказаться",
    watch: "Только смотреть",
    own: "Вы уже играете в этой партии. Отправьте ссылку сопернику или вступите, чтобы играть за обе стороны.",
    back: "К моему месту",
    rules: "Как играть",
  },
});

const Rules = onDemand(() => import("../../../describe/rules.tsx"));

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
export default function Invitation({
  table,
  seat,
  invite,
  challenged,
  onJoin,
  onDecline,
}: InvitationProps): ComponentChildren {
  const { match, view, seats } = table;

  const offer = (invite || challenged ? t.invites : t.seeks)(match.creator);
  const holder = match.players.find(({ player }) => player === seat);
  // A seat that an organiser named keeps its name, and at the finish every seat does.
  const named = challenged ? profile.value?.name : (match.result ? holder : match.labels[seat - 1])?.name;
  useTitle(`${offer}: ${titleOf(match.type)}`);

  const first = firstOf(match.options, match.seats.length) ?? 1;
  const rivals = allSeats(match)
    .filter((other) => other !== seat)
    .map((other) => {
      const { kind } = match.players.find(({ player }) => player === other) ?? match.labels[other - 1] ?? {};
      return nameOf(match, other) + (kind === "bot" ? ` (${t.bot})` : "");
    });

  return (
    <div class="invitation">
      <section class="sheet stack">
        <h1 class="marked">
          <small>{offer}</small> <span>{titleOf(match.type)}</span>
        </h1>
        <p class="muted">
          {[view.describeOptions(match.options), describeClock(match.clock)].filter(Boolean).join(" · ")}
        </p>
        <ul class="terms">
          <li>
            {t.players(match.seats.length)}
            {rivals.length > 0 && (
              <>
                . {t.against} <bdi>{rivals.join(", ")}</bdi>
              </>
            )}
          </li>
          {match.ply === 0 && (
            <li>
              {first === "random" ? t.byLot : first === seat ? t.youFirst : t.first(nameOf(match, first))}
            </li>
          )}
          {match.phase === "joining" && match.deadline && (
            <li>
              {t.joinBy} {formatDate(match.deadline)}
            </li>
          )}
          {holder && !named && <li>{t.takeOver(nameOf(match, seat))}</li>}
          {!match.seats.includes("me") && !match.result && <li>{t.organiser}</li>}
        </ul>
        {seats.length > 0 && <p class="note">{t.own}</p>}
        <Form run={() => onJoin(named ?? playerName())}>
          {named ? (
            <p>
              {t.seat} <b>{challenged || (holder && !match.result) ? named : nameOf(match, seat)}</b>
            </p>
          ) : (
            <NameField />
          )}
          <button type="submit" class="primary large">
            {t.join}
          </button>
          {challenged && <Action run={() => declineChallenge(match)}>{t.decline}</Action>}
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
