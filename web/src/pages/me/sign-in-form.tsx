import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { requestSignIn } from "../../../../packages/client/profile.ts";
import { client, connection } from "../../platform/api.ts";
import { siteAddress } from "../../platform/base.ts";
import { translated } from "../../platform/i18n.ts";
import { Form } from "../../ui/action.tsx";
import { useLoaded } from "../../ui/loading.tsx";

const t = translated({
  en: {
    address: "The mail address that your profile has confirmed",
    send: "Mail me a link to sign in",
    sent: (email: string) =>
      `If ${email} can sign in to a profile, a mail is on its way. Its link works once, for 30 minutes.`,
  },
  ru: {
    address: "Адрес почты, подтверждённый в вашем профиле",
    send: "Прислать ссылку для входа",
    sent: (email) =>
      `Если с адреса ${email} можно войти в профиль, письмо уже в пути. Ссылка в нём работает один раз, в течение 30 минут.`,
  },
});

/** Shows nothing on a server that sends no mail. */
export function SignInForm(): ComponentChildren {
  const server = useLoaded(() => client.server(), []).value;
  const [email, sentTo] = [useSignal(""), useSignal("")];
  async function send(): Promise<void> {
    const address = email.value.trim();
    sentTo.value = "";
    await requestSignIn(siteAddress(), address, connection);
    sentTo.value = address;
  }
  if (!server?.mail) return null;
  return (
    <Form run={send}>
      <label class="field">
        <span>{t.address}</span>
        <input
          type="email"
          required
          autocomplete="email"
          onInput={({ currentTarget }) => {
            email.value = currentTarget.value;
          }}
        />
      </label>
      <button type="submit">{t.send}</button>
      {sentTo.value && <p role="alert">{t.sent(sentTo.value)}</p>}
    </Form>
  );
}
