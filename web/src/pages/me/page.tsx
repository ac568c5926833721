import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { parseProfileLink, parseSignInLink } from "../../../../packages/match/index.ts";
import { BASE } from "../../platform/base.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { place } from "../../platform/router.ts";
import { profileLink } from "../../profile/links.ts";
import { formerProfiles, liveKey, profile } from "../../saved/profile.ts";
import { ConfirmSwitch } from "../../ui/confirm-switch.tsx";
import { onDemand } from "../../ui/loading.tsx";
import { useTitle } from "../../ui/title.ts";

const t = wordsOf("me");

const Arrival = onDemand(() => import("./arrival.tsx"));
const SignIn = onDemand(() => import("./sign-in.tsx"));
const EndedNote = onDemand(() => import("./ended-note.tsx"));
const Settings = onDemand(() => import("./settings.tsx"));
const NoProfile = onDemand(() => import("./no-profile.tsx"));

export default function Me(): ComponentChildren {
  useTitle(t("title"));
  // Another link to this page differs only in its fragment, so the browser loads nothing.
  const visit = useSignal(0);
  useLayoutEffect(() => {
    const reopen = (): void => void visit.value++;
    addEventListener("hashchange", reopen);
    return () => removeEventListener("hashchange", reopen);
  }, []);

  const code = /sign-in/.test(location.hash) ? (parseSignInLink(location.href)?.code ?? "") : undefined;
  const offered =
    code === undefined && /key/.test(location.hash)
      ? (parseProfileLink(location.href)?.key ?? location.hash)
      : undefined;
  const known = !!offered && offered === liveKey();
  useEffect(() => {
    if (known) history.replaceState(null, "", `${BASE}/me`);
  }, [visit.value, place.value]);
  if (code !== undefined) return <SignIn key={code} code={code} />;
  if (offered && !known) return <Arrival key={offered} offered={offered} />;

  const held = profile.value;
  return (
    <div class="narrow stack profile">
      <h1>{t("title")}</h1>
      {held &&
        (held.ended && !held.replacing && !held.merging ? (
          <EndedNote />
        ) : (
          <Settings key={held.id} held={held} />
        ))}
      {!held && <NoProfile />}
      <section class="sheet">
        <ConfirmSwitch />
      </section>
      {formerProfiles.value.length > 0 && (
        <section class="sheet stack">
          <h2>{t("former")}</h2>
          <div class="row">
            {formerProfiles.value.map(({ id, name, key }) => (
              <a key={id} class="button" href={profileLink(key)}>
                <bdi>{name}</bdi>
              </a>
            ))}
          </div>
        </section>
      )}
    </div>
  );
}
