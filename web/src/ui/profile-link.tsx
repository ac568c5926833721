import type { ComponentChildren } from "preact";
import { wordsOf } from "../platform/i18n.ts";
import { profileLink } from "../profile/links.ts";
import { liveKey } from "../saved/profile.ts";
import { LinkBox } from "./link-box.tsx";
import { MailToSelf } from "./mail-to-self.tsx";

const t = wordsOf("profileLink");

export function ProfileLink(): ComponentChildren {
  const key = liveKey();
  if (!key) return null;
  return (
    <LinkBox kind="private" label={t("label")} link={profileLink(key)} text={t("text")}>
      <p class="muted">
        {t("detail")} <MailToSelf subject={t("text")} link={profileLink(key)} />
      </p>
    </LinkBox>
  );
}
