import type { ComponentChildren } from "preact";
import { titleOf } from "../../../describe/wording.ts";
import { translated } from "../../../platform/i18n.ts";
import type { Table } from "../../../play/table.ts";
import { privateLink } from "../../../saved/links.ts";
import { LinkBox } from "../../../ui/link-box.tsx";

const t = translated({
  en: {
    label: "Your private link",
    detail:
      "It resumes your seat on any device. Whoever has it can move for you, so send it only to yourself.",
    text: "My seat in",
    mail: "Email it to myself",
  },
  ru: {
    label: "Ваша личная ссылка",
    detail:
      "Она вернёт вам место на любом устройстве. С ней можно ходить за вас, поэтому отправляйте её только себе.",
    text: "Моё место в игре",
    mail: "Отправить себе на почту",
  },
});

export default function PrivateLink({ table }: { table: Table }): ComponentChildren {
  const [text, link] = [`${t.text} ${titleOf(table.match.type)}`, privateLink(table.id)];
  return (
    <LinkBox kind="private" label={t.label} link={link} text={text}>
      <p class="muted">
        {t.detail}{" "}
        <a href={`mailto:?subject=${encodeURIComponent(text)}&body=${encodeURIComponent(link)}`}>{t.mail}</a>
      </p>
    </LinkBox>
  );
}
