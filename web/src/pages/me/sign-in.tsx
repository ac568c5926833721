import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { hasCode } from "../../platform/api.ts";
import { BASE } from "../../platform/base.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { navigate, place } from "../../platform/router.ts";
import { isDurable } from "../../platform/storage.ts";
import { profileLink } from "../../profile/links.ts";
import { signInWith } from "../../profile/sign-in.ts";
import { takeWayBack } from "../../profile/way-back.ts";
import { liveKey, profile } from "../../saved/profile.ts";
import { Action } from "../../ui/action.tsx";
import { SignInForm } from "./sign-in-form.tsx";

const t = wordsOf("meSignIn");

/** Only the button spends the code, since mail scanners open links and run their scripts. */
export default function SignIn({ code }: { code: string }): ComponentChildren {
  const dead = useSignal(false);
  async function signIn(): Promise<void> {
    try {
      const { key } = await signInWith(code);
      const isHere = key === liveKey();
      // The profile's own link offers the choice between two, and keeps the key where nothing can be stored.
      history.replaceState(null, "", isHere && isDurable("profile") ? `${BASE}/me` : profileLink(key));
      if (isHere) navigate(takeWayBack());
      else place.value = { ...place.value };
    } catch (error) {
      if (!hasCode(error, "token-invalid", "invalid-request", "invalid-link")) throw error;
      dead.value = true;
    }
  }
  if (dead.value) {
    return (
      <div class="narrow sheet stack">
        <h1>{t("dead")}</h1>
        <p role="alert">{t("why")}</p>
        <SignInForm />
      </div>
    );
  }
  return (
    <div class="narrow sheet stack">
      <h1>{t("title")}</h1>
      <p>{t("about")}</p>
      {profile.value && liveKey() && <p class="note">{t("held", { name: profile.value.name })}</p>}
      <Action class="primary large" run={signIn}>
        {t("go")}
      </Action>
      <a class="button quiet" href="/">
        {t("no")}
      </a>
    </div>
  );
}
