import type { ComponentChildren } from "preact";
import { translated } from "../../platform/i18n.ts";
import { profileKey } from "../../profile/key.ts";
import { leaveProfile } from "../../profile/manage.ts";
import { Action } from "../../ui/action.tsx";
import PasteLink from "../../ui/paste-link.tsx";
import { SignInForm } from "./sign-in-form.tsx";

const t = translated({
  en: {
    ended:
      "This browser's profile key no longer works: it was replaced on another device, or the profile was merged or deleted.",
    kept: "The matches saved here are still here. Unless the profile was deleted, your seats moved to a new key, so open its link.",
    anew: "Start a new profile",
  },
  ru: {
    ended:
      "Ключ профиля в этом браузере больше не работает: его заменили на другом устройстве, либо профиль объединён с другим или удалён.",
    kept: "Сохранённые здесь партии остались. Если профиль не удалён, ваши места перешли к новому ключу: откройте его ссылку.",
    anew: "Завести новый профиль",
  },
});

export default function EndedNote(): ComponentChildren {
  function startAnew(): Promise<string> {
    leaveProfile();
    return profileKey();
  }
  return (
    <section class="note stack">
      <p role="alert">
        <b>{t.ended}</b> {t.kept}
      </p>
      <PasteLink />
      <SignInForm />
      <Action run={startAnew}>{t.anew}</Action>
    </section>
  );
}
