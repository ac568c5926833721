import type { ComponentChildren } from "preact";
import type { NewProfileSubscription } from "../../../../packages/client/types.ts";
import MailForm from "../../notify/mail-form.tsx";
import { profileSubscriber } from "../../notify/subscriber.ts";
import { client } from "../../platform/api.ts";
import { translated } from "../../platform/i18n.ts";
import { asProfile } from "../../profile/key.ts";
import { changeProfile } from "../../saved/profile.ts";
import { Action } from "../../ui/action.tsx";
import { useLoaded } from "../../ui/loading.tsx";
import { notify } from "../../ui/notice.tsx";

const t = translated({
  en: {
    ended: "Your notifications and private links ended with the old key.",
    leagues: "So did the unused invitations to the leagues that you run. Send the new ones:",
    mail: "No mail address can sign in now. Give yours again:",
    sent: "A confirmation is on its way. Follow its link.",
    done: "Done",
  },
  ru: {
    ended: "Уведомления и личные ссылки перестали работать вместе со старым ключом.",
    leagues: "Неиспользованные приглашения в ваши турниры тоже. Разошлите новые:",
    mail: "Войти по почте сейчас нельзя. Укажите адрес заново:",
    sent: "Подтверждение отправлено. Откройте ссылку из письма.",
    done: "Готово",
  },
});

/** What is left to do after the key has been replaced. It stays until it is dealt with. */
export default function RekeyedNote({ held }: { held: string }): ComponentChildren {
  const server = useLoaded(() => client.server(), []).value;
  const list = useLoaded((signal) => asProfile((me) => me.leagues({ signal })), []).value;
  const running = list?.leagues.filter(({ made, phase }) => made && phase !== "finished") ?? [];
  const dismiss = (): void => changeProfile(held, { rekeyed: false });
  async function subscribe(target: NewProfileSubscription): Promise<void> {
    await profileSubscriber(held).add(target);
    notify(t.sent);
    dismiss();
  }
  return (
    <section class="note stack">
      <p>
        {t.ended} {running.length > 0 && t.leagues}
      </p>
      {running.map(({ id, title }) => (
        <a key={id} class="button" href={`/l/${id}`} dir="auto">
          {title}
        </a>
      ))}
      {server?.mail && <p>{t.mail}</p>}
      {server?.mail && <MailForm subscribe={subscribe} />}
      <Action class="quiet" run={dismiss}>
        {t.done}
      </Action>
    </section>
  );
}
