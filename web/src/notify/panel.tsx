import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { NewProfileSubscription, SubscriptionFormat } from "../../../packages/client/types.ts";
import { Choice } from "../../../packages/games/kit/choice.tsx";
import { client } from "../platform/api.ts";
import { wordsOf } from "../platform/i18n.ts";
import { chime, soundOn } from "../platform/sound.ts";
import { formatDate } from "../platform/time.ts";
import { dropPushSeats, WHOLE_PROFILE } from "../saved/push-seats.ts";
import { Action, Form } from "../ui/action.tsx";
import { onDemand, Pending, useLoaded } from "../ui/loading.tsx";
import { notify } from "../ui/notice.tsx";
import { Push } from "./push.tsx";
import { type Made, type Subscriber, subscribeAsReader } from "./subscriber.ts";

const t = wordsOf("notifyPanel");

const MailForm = onDemand(() => import("./mail-form.tsx"));

const FORMATS: SubscriptionFormat[] = ["slack", "teams", "discord", "ntfy", "webhook"];

interface PanelProps {
  subscriber: Subscriber;
  /** False for a host, who has no turn to hear. */
  plays: boolean;
  /** The page asks for a mail address elsewhere. */
  withoutMail?: boolean;
  /** The box with the subscriber's link, where the page doesn't show it already. */
  children?: ComponentChildren;
}

export function NotifyPanel({ subscriber, plays, withoutMail, children }: PanelProps): ComponentChildren {
  // Fetched ahead, since Safari asks for permission to push only within the click itself.
  const server = useLoaded(() => client.server(), []).value;
  const changes = useSignal(0);
  const format = useSignal<SubscriptionFormat>("slack");
  const url = useSignal("");
  const made = useSignal<Made>({});
  const { value: subscriptions, error } = useLoaded((signal) => subscriber.list(signal), [changes.value]);

  // A mail is confirmed in another window.
  useEffect(() => {
    if (!subscriptions?.some(({ confirmed }) => confirmed === false)) return;
    const again = (): void => void changes.value++;
    addEventListener("focus", again);
    return () => removeEventListener("focus", again);
  }, [subscriptions]);

  async function subscribe(target: NewProfileSubscription): Promise<Made | null> {
    const answer = await subscribeAsReader(subscriber, target);
    if (answer) made.value = answer;
    else notify(t("twice"));
    changes.value++;
    return answer;
  }
  async function add(): Promise<void> {
    await subscribe({ url: url.value.trim(), format: format.value });
    url.value = "";
  }
  async function remove(id: string): Promise<void> {
    await subscriber.remove(id);
    await dropPushSeats(id);
    if (made.value.id === id) made.value = {};
    changes.value++;
  }
  return (
    <div class="stack">
      <Push subscriber={subscriber} server={server} subscribe={subscribe}>
        {children}
      </Push>
      {plays && (
        <label class="check">
          <input
            type="checkbox"
            checked={soundOn.value}
            onChange={({ currentTarget }) => {
              soundOn.value = currentTarget.checked;
              if (soundOn.value) chime();
            }}
          />
          {t("sound")}
        </label>
      )}
      {!subscriptions && <Pending error={error} />}
      <ul class="ruled">
        {subscriptions?.map((subscription) => (
          <li key={subscription.id}>
            <span>
              <b>{t(subscription.format)}</b>{" "}
              <span class="muted">{subscription.email ?? subscription.url}</span>
              {subscription.confirmed === false && <small class="failure">{t("unconfirmed")}</small>}
              {subscription.email && subscription.confirmed && (
                <small class={subscription.signIn ? "muted" : "failure"}>
                  {" "}
                  {subscription.signIn ? t("signsIn") : t("noSignIn")}
                </small>
              )}
              {subscription.lastFailure && (
                <small class="failure">
                  {t("failed")} {formatDate(subscription.lastFailure.date)}:{" "}
                  <span lang="en">{subscription.lastFailure.detail}</span>
                </small>
              )}
            </span>
            <Action class="quiet" run={() => remove(subscription.id)}>
              {t("remove")}
            </Action>
          </li>
        ))}
      </ul>
      {server?.mail && !withoutMail && subscriber.holder.match === WHOLE_PROFILE && (
        <MailForm subscribe={subscribe} />
      )}
      <details>
        <summary>{t("elsewhere")}</summary>
        <Form run={add}>
          <Choice
            legend={t("service")}
            options={FORMATS.map((name) => [name, t(name)])}
            value={format.value}
            onChange={(name) => {
              format.value = name;
            }}
          />
          <label class="field">
            <span>{format.value === "ntfy" ? t("topic") : t("address")}</span>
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
          <button type="submit">{t("add")}</button>
          {made.value.secret && (
            <label class="field note">
              <span>{t("secret")}</span>
              <input readOnly value={made.value.secret} />
            </label>
          )}
        </Form>
      </details>
    </div>
  );
}
