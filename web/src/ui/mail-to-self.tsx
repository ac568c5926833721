import type { ComponentChildren } from "preact";
import { wordsOf } from "../platform/i18n.ts";

const t = wordsOf("mailToSelf");

export function MailToSelf({ subject, link }: { subject: string; link: string }): ComponentChildren {
  return (
    <a href={`mailto:?subject=${encodeURIComponent(subject)}&body=${encodeURIComponent(link)}`}>
      {t("mail")}
    </a>
  );
}
