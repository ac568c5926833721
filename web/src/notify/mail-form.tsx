import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { NewProfileSubscription } from "../../../packages/client/types.ts";
import { language, translated } from "../platform/i18n.ts";
import { Form } from "../ui/action.tsx";

const t = translated({
  en: {
    address: "By mail, to",
    signsIn: "Whoever reads this address can also sign in as you, so give only your own.",
    confirm: "Send a confirmation",
  },
  ru: {
    address: "По почте, на адрес",
    signsIn: "С этого адреса можно будет и войти в профиль, поэтому указывайте только свой.",
    confirm: "Прислать подтверждение",
  },
});

export default function MailForm({
  subscribe,
}: {
  subscribe(target: NewProfileSubscription): Promise<unknown>;
}): ComponentChildren {
  const email = useSignal("");
  async function add(): Promise<void> {
    await subscribe({ email: email.value.trim(), language: language.value });
    email.value = "";
  }
  return (
    <Form run={add}>
      <label class="field">
        <span>{t.address}</span>
        <input
          type="email"
          required
          autocomplete="email"
          value={email.value}
          onInput={({ currentTarget }) => {
            email.value = currentTarget.value;
          }}
        />
      </label>
      <p class="muted">{t.signsIn}</p>
      <button type="submit">{t.confirm}</button>
    </Form>
  );
}
