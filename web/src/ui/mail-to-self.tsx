import type { ComponentChildren } from "preact";
import { translated } from "../platform/i18n.ts";

const t = translated({ en: { mail: "Email it to myself" }, ru: { mail: "Отправить себе на почту" } });

export function MailToSelf({ subject, link }: { subject: string; link: string }): ComponentChildren {
  return (
    <a href={`mailto:?subject=${encodeURIComponent(subject)}&body=${encodeURIComponent(link)}`}>{t.mail}</a>
  );
}
