import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { NewSubscription, SubscriptionFormat } from "../../../../../packages/client/types.ts";
import { NO_SEAT } from "../../../../../packages/match/index.ts";
import { language, translated } from "../../../platform/i18n.ts";
import { chime, soundOn } from "../../../platform/sound.ts";
import { formatDate } from "../../../platform/time.ts";
import type { Answer } from "../../../play/commands.ts";
import { addSubscription, listSubscriptions, removeSubscription } from "../../../play/subscriptions.ts";
import type { Table } from "../../../play/table.ts";
import { dropPushSeats } from "../../../saved/push-seats.ts";
import { Action, Form } from "../../../ui/action.tsx";
import { Choice } from "../../../ui/choice.tsx";
import { Pending, useLoaded } from "../../../ui/loading.tsx";
import { notify } from "../../../ui/notice.tsx";
import { Push } from "./push.tsx";

const t = translated({
  en: {
    seat: "Hear when it's your turn, when someone writes and when the match ends.",
    host: "Hear when the match ends.",
    elsewhere: "In Slack, Teams or your own program",
    service: "Service",
    address: "Webhook address",
    sound: "Play a sound when it's my turn",
    twice: "That address is already on the list.",
    failed: "Not delivered on",
    add: "Add",
    remove: "Remove",
    secret: "Its signing secret, shown only now",
    push: "Browser",
    webhook: "Webhook",
    slack: "Slack",
    teams: "Teams",
    discord: "Discord",
    ntfy: "ntfy",
  },
  ru: {
    seat: "Узнавайте о своём ходе, о сообщениях и о конце партии.",
    host: "Узнайте, когда партия закончится.",
    elsewhere: "В Slack, Teams или своей программе",
    service: "Сервис",
    address: "Адрес вебхука",
    sound: "Звук, когда мой ход",
    twice: "Этот адрес уже есть в списке.",
    failed: "Не доставлено",
    add: "Добавить",
    remove: "Убрать",
    secret: "Секрет для подписи, показан только сейчас",
    push: "Браузер",
    webhook: "Вебхук",
    slack: "Slack",
    teams: "Teams",
    discord: "Discord",
    ntfy: "ntfy",
  },
});

const FORMATS: SubscriptionFormat[] = ["slack", "teams", "webhook"];

export default function Notifications({ table }: { table: Table }): ComponentChildren {
  const [seat = NO_SEAT] = table.seats;
  const changes = useSignal(0);
  const format = useSignal<SubscriptionFormat>("slack");
  const url = useSignal("");
  const made = useSignal<Answer>({});
  const { value: subscriptions, error } = useLoaded(
    (signal) => listSubscriptions(table.id, seat, signal),
    [changes.value],
  );

  async function subscribe(target: NewSubscription): Promise<string | undefined> {
    const answer = await addSubscription(table.id, seat, target);
    if (answer) made.value = answer;
    else notify(t.twice);
    changes.value++;
    return answer?.id;
  }
  async function add(): Promise<void> {
    const chat = format.value !== "webhook" && { language: language.value };
    await subscribe({ url: url.value.trim(), format: format.value, ...chat });
    url.value = "";
  }
  async function remove(id: string): Promise<void> {
    await removeSubscription(table.id, seat, id);
    await dropPushSeats(id);
    if (made.value.id === id) made.value = {};
    changes.value++;
  }
  return (
    <div class="stack">
      <p>{seat === NO_SEAT ? t.host : t.seat}</p>
      <Push table={table} seat={seat} subscribe={subscribe} />
      {seat !== NO_SEAT && (
        <label class="check">
          <input
            type="checkbox"
            checked={soundOn.value}
            onChange={({ currentTarget }) => {
              soundOn.value = currentTarget.checked;
              if (soundOn.value) chime();
            }}
          />
          {t.sound}
        </label>
      )}
      {!subscriptions && <Pending error={error} />}
      <ul class="ruled">
        {subscriptions?.map((subscription) => (
          <li key={subscription.id}>
            <span>
              <b>{t[subscription.format]}</b> <span class="muted">{subscription.url}</span>
              {subscription.lastFailure && (
                <small class="failure">
                  {t.failed} {formatDate(subscription.lastFailure.date)}:{" "}
                  <span lang="en">{subscription.lastFailure.detail}</span>
                </small>
              )}
            </span>
            <Action class="quiet" run={() => remove(subscription.id)}>
              {t.remove}
            </Action>
          </li>
        ))}
      </ul>
      <details>
        <summary>{t.elsewhere}</summary>
        <Form run={add}>
          <Choice
            legend={t.service}
            options={FORMATS.map((name) => [name, t[name]])}
            value={format.value}
            onChange={(name) => {
              format.value = name;
            }}
          />
          <label class="field">
            <span>{t.address}</span>
            <input
              type="url"
              required
              placeholder="https://"
              value={url.value}
              onInput={({ currentTarget }) => {
                url.value = currentTarget.value;
              }}
            />
          </label>
          <button type="submit">{t.add}</button>
          {made.value.secret && (
            <label class="field note">
              <span>{t.secret}</span>
              <input readOnly value={made.value.secret} />
            </label>
          )}
        </Form>
      </details>
    </div>
  );
}
