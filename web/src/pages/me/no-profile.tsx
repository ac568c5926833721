import type { ComponentChildren } from "preact";
import { wordsOf } from "../../platform/i18n.ts";
import { profileKey } from "../../profile/key.ts";
import { Form } from "../../ui/action.tsx";
import { NameField } from "../../ui/name-field.tsx";
import PasteLink from "../../ui/paste-link.tsx";
import { SignInForm } from "./sign-in-form.tsx";

const t = wordsOf("meNoProfile");

export default function NoProfile(): ComponentChildren {
  return (
    <>
      <Form class="sheet stack" run={profileKey}>
        <p>{t("about")}</p>
        <NameField />
        <button type="submit" class="primary">
          {t("make")}
        </button>
      </Form>
      <section class="sheet stack">
        <h2>{t("elsewhere")}</h2>
        <PasteLink />
        <SignInForm />
      </section>
    </>
  );
}
