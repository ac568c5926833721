import type { ComponentChildren } from "preact";
import { entrantName } from "../../../../packages/match/index.ts";
import { translated } from "../../platform/i18n.ts";
import { isDurable } from "../../platform/storage.ts";
import { liveKey } from "../../saved/profile.ts";
import { Action } from "../../ui/action.tsx";
import { confirm } from "../../ui/confirm.tsx";
import { leagueClient } from "./client.ts";
import type { Followed } from "./follow.ts";
import { formatPoints } from "./words.ts";

const t = translated({
  en: {
    you: "You play as",
    entering: "You're in. Your first match will appear here when the organiser starts the league.",
    playing: "You have no match just now. The next round opens when this one has ended.",
    done: "You have no more matches to play.",
    withdrawn: "You are no longer in this league.",
    standing: (place: number, of: number, points: string) => `Place ${place} of ${of}. Points: ${points}`,
    open: (count: number) => `Unfinished matches: ${count}`,
    play: (name: string) => `Play ${name}`,
    told: "Notifications and other devices",
    blocked: "This browser stores nothing. Save your profile's link before you close the page.",
    withdraw: "Withdraw",
    question: "Withdraw from the league?",
    before: "To come back you will need a new invitation, or the sign-up link.",
    after: "You forfeit your unfinished and later matches. Your results so far stand.",
  },
  ru: {
    you: "Вы играете как",
    entering: "Вы в турнире. Первая партия появится здесь, когда организатор его начнёт.",
    playing: "Сейчас у вас нет партии. Следующий тур откроется, когда закончится этот.",
    done: "Партий у вас больше нет.",
    withdrawn: "Вы больше не участвуете в турнире.",
    standing: (place, of, points) => `Место: ${place} из ${of}. Очки: ${points}`,
    open: (count) => `Неоконченных партий: ${count}`,
    play: (name) => `Играть: ${name}`,
    told: "Уведомления и другие устройства",
    blocked: "Этот браузер ничего не сохраняет. Сохраните ссылку профиля, прежде чем закрыть страницу.",
    withdraw: "Сняться",
    question: "Сняться с турнира?",
    before: "Чтобы вернуться, понадобится новое приглашение или общая ссылка для записи.",
    after: "В неоконченных и будущих партиях вам засчитают поражение. Прежние результаты останутся.",
  },
});

/** With every round open at once there may be a hundred, which the rounds list. */
const MOST_SHOWN = 3;

/** What an entrant is to do next. */
export default function Yours({ league, mine, change }: Followed & { mine: number }): ComponentChildren {
  const { id, phase, round, rounds, entrants, fixtures, standings } = league;
  const standing = standings.find(({ entrant }) => entrant === mine);
  const open = fixtures.filter((one) => !one.result && one.entrants.includes(mine));
  const withdrawn = entrants[mine - 1]?.withdrawn;
  const active = !withdrawn && phase !== "finished";
  const over = phase === "finished" || (phase === "playing" && round === rounds);
  async function withdraw(): Promise<void> {
    const detail = phase === "entering" ? t.before : t.after;
    if (await confirm({ title: t.question, detail, action: t.withdraw }))
      await change(() => leagueClient(id, liveKey()).withdraw(mine));
  }
  return (
    <section class="sheet league-yours" aria-label={t.you}>
      <div>
        <p>
          {t.you} <b class="hand">{entrantName(league, mine)}</b>
        </p>
        {!!standing?.played && (
          <p>{t.standing(standing.place, standings.length, formatPoints(standing.points))}</p>
        )}
        {open.length > MOST_SHOWN && <p class="muted">{t.open(open.length)}</p>}
        {open.length === 0 && <p class="muted">{withdrawn ? t.withdrawn : over ? t.done : t[phase]}</p>}
      </div>
      <div class="row fill">
        {open.slice(0, MOST_SHOWN).map(({ match, entrants: pair }, index) => (
          <a key={match} class={index ? "button" : "button primary large"} href={`/m/${match}`}>
            {t.play(entrantName(league, pair.find((other) => other !== mine) ?? 0))}
          </a>
        ))}
      </div>
      {active && !isDurable("profile") && <p class="note">{t.blocked}</p>}
      {active && (
        <div class="row spread small">
          <a href="/me">{t.told}</a>
          <Action class="quiet" run={withdraw}>
            {t.withdraw}
          </Action>
        </div>
      )}
    </section>
  );
}
