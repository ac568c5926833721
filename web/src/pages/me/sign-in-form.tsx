import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { requestSignIn } from "../../../../packages/client/profile.ts";
import { client, connection } from "../../platform/api.ts";
import { siteAddress } from "../../platform/base.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { noteWayBack } from "../../profile/way-back.ts";
import { Form } from "../../ui/action.tsx";
import { useLoaded } from "../../ui/loading.tsx";

const t = wordsOf("meSignInForm");

/** Shows nothing on a server that sends no mail. */
export function SignInForm(): ComponentChildren {
  const server = useLoaded(() => client.server(), []).value;
  const [email, sentTo] = [useSignal(""), useSignal("")];
  async function send(): Promise<void> {
    const address = email.value.trim();
    sentTo.value = "";
    noteWayBack();
    await requestSignIn(siteAddress(), address, connection);
    sentTo.value = address;
  }
  if (!server?.mail) return null;
  return (
    <Form run={send}>
      <label class="field">
        <span>{t("address")}</span>
        <input
          type="email"
          required
          autocomplete="email"
          onInput={({ currentTarget }) => {
            email.value = currentTarget.value;
          }}
        />
      </label>
      <button type="submit">{t("send")}</button>
      {sentTo.value && <p role="alert">{t("sent", { email: sentTo.value })}</p>}
    </Form>
  );
}
