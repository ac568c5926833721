import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { NewProfileSubscription } from "../../../packages/client/types.ts";
import { wordsOf } from "../platform/i18n.ts";
import { Form } from "../ui/action.tsx";

const t = wordsOf("notifyMailForm");

export default function MailForm({
  subscribe,
}: {
  subscribe(target: NewProfileSubscription): Promise<unknown>;
}): ComponentChildren {
  const email = useSignal("");
  async function add(): Promise<void> {
    await subscribe({ email: email.value.trim() });
    email.value = "";
  }
  return (
    <Form run={add}>
      <label class="field">
        <span>{t("address")}</span>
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
      <p class="muted">{t("signsIn")}</p>
      <button type="submit">{t("confirm")}</button>
    </Form>
  );
}
