import type { ComponentChildren } from "preact";
import { translated } from "../../platform/i18n.ts";
import { profileKey } from "../../profile/key.ts";
import { Form } from "../../ui/action.tsx";
import { NameField } from "../../ui/name-field.tsx";
import PasteLink from "../../ui/paste-link.tsx";
import { SignInForm } from "./sign-in-form.tsx";

const t = translated({
  en: {
    about:
      "A profile is one link for all your matches, with no password and no sign-up. Your first match makes one, and it takes in the seats that this browser holds.",
    make: "Make it now",
    elsewhere: "Have one already?",
  },
  ru: {
    about:
      "Профиль — это одна ссылка на все ваши партии, без пароля и регистрации. Он появится с первой партией, и в него войдут места, которые хранит этот браузер.",
    make: "Завести сейчас",
    elsewhere: "Он у вас уже есть?",
  },
});

export default function NoProfile(): ComponentChildren {
  return (
    <>
      <Form class="sheet stack" run={profileKey}>
        <p>{t.about}</p>
        <NameField />
        <button type="submit" class="primary">
          {t.make}
        </button>
      </Form>
      <section class="sheet stack">
        <h2>{t.elsewhere}</h2>
        <PasteLink />
        <SignInForm />
      </section>
    </>
  );
}
