import type { ComponentChildren } from "preact";
import { translated } from "../platform/i18n.ts";
import { profileLink } from "../profile/links.ts";
import { liveKey } from "../saved/profile.ts";
import { LinkBox } from "./link-box.tsx";
import { MailToSelf } from "./mail-to-self.tsx";

const t = translated({
  en: {
    label: "Your profile's link",
    detail:
      "It brings all your matches to any device. Whoever has it can play as you, so send it only to yourself.",
    text: "My Turnlog profile",
  },
  ru: {
    label: "Ссылка вашего профиля",
    detail:
      "Она перенесёт все ваши партии на любое устройство. С ней можно играть за вас, поэтому отправляйте её только себе.",
    text: "Мой профиль в Turnlog",
  },
});

export function ProfileLink(): ComponentChildren {
  const key = liveKey();
  if (!key) return null;
  return (
    <LinkBox kind="private" label={t.label} link={profileLink(key)} text={t.text}>
      <p class="muted">
        {t.detail} <MailToSelf subject={t.text} link={profileLink(key)} />
      </p>
    </LinkBox>
  );
}
