import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { SubscriptionFormat } from "../../../../../packages/client/types.ts";
import { NO_SEAT } from "../../../../../packages/match/index.ts";
import { translated } from "../../../platform/i18n.ts";
import type { Table } from "../../../play/table.ts";
import { dropPushSeats } from "../../../saved/push-seats.ts";
import { Action, Form } from "../../../ui/action.tsx";
import { Choice } from "../../../ui/choice.tsx";
import { Pending, useLoaded } from "../../../ui/loading.tsx";
import { Push } from "./push.tsx";

const t = translated({
  en: {
    seat: "Hear when it's your turn, when someone writes and when the match ends.",
    host: "Hear when the match ends.",
    elsewhere: "In Slack, Teams or your own program",
    service: "Service",
    address: "Webhook address",
    add: "Add",
    remove: "Remove",
    secret: "Its signing secret, shown only now",
    push: "Browser",
    webhook: "Webhook",
    slack: "Slack",
    teams: "Teams",
  },
  ru: {
    seat: "Узнавайте о своём ходе, о сообщениях и о конце партии.",
    host: "Узнайте, когда партия закончится.",
    elsewhere: "В Slack, Teams или своей программе",
    service: "Сервис",
    address: "Адрес вебхука",
    add: "Добавить",
    remove: "Убрать",
    secret: "Секрет для подписи, показан только сейчас",
    push: "Браузер",
    webhook: "Вебхук",
    slack: "Slack",
    teams: "Teams",
  },
});

const FORMATS: SubscriptionFormat[] = ["slack", "teams", "webhook"];

export default function Notifications({ table }: { table: Table }): ComponentChildren {
  const [seat = NO_SEAT] = table.seats;
  const api = table.api(seat);
  const changes = useSignal(0);
  const format = useSignal<SubscriptionFormat>("slack");
  const url = useSignal("");
  const secret = useSignal<string | undefined>(undefined);
  const { value: subscriptions, error } = useLoaded(
    (signal) => api.subscriptions({ signal }),
    [changes.value],
  );

  async function add(): Promise<void> {
    secret.value = (await api.subscribe({ url: url.value.trim(), format: format.value })).secret;
    url.value = "";
    changes.value++;
  }
  async function remove(id: string): Promise<void> {
    await api.unsubscribe(id);
    await dropPushSeats(id);
    changes.value++;
  }
  return (
    <div class="stack">
      <p>{seat === NO_SEAT ? t.host : t.seat}</p>
      <Push table={table} api={api} onSubscribed={() => changes.value++} />
      {!subscriptions && <Pending error={error} />}
      <ul class="ruled">
        {subscriptions?.map((subscription) => (
          <li key={subscription.id}>
            <span>
              <b>{t[subscription.format]}</b> <span class="muted">{subscription.url}</span>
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
          {secret.value && (
            <label class="field note">
              <span>{t.secret}</span>
              <input readOnly value={secret.value} />
            </label>
          )}
        </Form>
      </details>
    </div>
  );
}
