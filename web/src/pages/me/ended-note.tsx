import type { ComponentChildren } from "preact";
import { wordsOf } from "../../platform/i18n.ts";
import { profileKey } from "../../profile/key.ts";
import { leaveProfile } from "../../profile/manage.ts";
import { Action } from "../../ui/action.tsx";
import PasteLink from "../../ui/paste-link.tsx";
import { SignInForm } from "./sign-in-form.tsx";

const t = wordsOf("meEndedNote");

export default function EndedNote(): ComponentChildren {
  function startAnew(): Promise<string> {
    leaveProfile();
    return profileKey();
  }
  return (
    <section class="note stack">
      <p role="alert">
        <b>{t("ended")}</b> {t("kept")}
      </p>
      <PasteLink />
      <SignInForm />
      <Action run={startAnew}>{t("anew")}</Action>
    </section>
  );
}
