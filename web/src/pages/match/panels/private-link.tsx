import type { ComponentChildren } from "preact";
import { titleOf } from "../../../describe/wording.ts";
import { translated } from "../../../platform/i18n.ts";
import type { Table } from "../../../play/table.ts";
import { privateLink, watchLink } from "../../../saved/links.ts";
import { LinkBox } from "../../../ui/link-box.tsx";
import { MailToSelf } from "../../../ui/mail-to-self.tsx";

const t = translated({
  en: {
    label: "Your private link",
    detail:
      "It resumes your seat on any device. Whoever has it can move for you, so send it only to yourself.",
    text: "My seat in",
    none: "This device plays the seat through your profile, so it has no link for this seat alone.",
    open: "Your profile",
  },
  ru: {
    label: "Ваша личная ссылка",
    detail:
      "Она вернёт вам место на любом устройстве. С ней можно ходить за вас, поэтому отправляйте её только себе.",
    text: "Моё место в игре",
    none: "На этом устройстве место открыто через ваш профиль, и отдельной ссылки на него здесь нет.",
    open: "Ваш профиль",
  },
});

export default function PrivateLink({ table }: { table: Table }): ComponentChildren {
  const [text, link] = [`${t.text} ${titleOf(table.match.type)}`, privateLink(table.id)];
  if (link === watchLink(table.id))
    return (
      <p class="note">
        {t.none} <a href="/me">{t.open}</a>
      </p>
    );
  return (
    <LinkBox kind="private" label={t.label} link={link} text={text}>
      <p class="muted">
        {t.detail} <MailToSelf subject={text} link={link} />
      </p>
    </LinkBox>
  );
}
