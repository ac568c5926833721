import type { ComponentChildren } from "preact";
import { titleOf } from "../../../games/words.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import type { Table } from "../../../play/table.ts";
import { privateLink, watchLink } from "../../../saved/links.ts";
import { LinkBox } from "../../../ui/link-box.tsx";
import { MailToSelf } from "../../../ui/mail-to-self.tsx";

const t = wordsOf("matchPrivateLink");

export default function PrivateLink({ table }: { table: Table }): ComponentChildren {
  const [text, link] = [`${t("text")} ${titleOf(table.match.type)}`, privateLink(table.id)];
  if (link === watchLink(table.id))
    return (
      <p class="note">
        {t("none")} <a href="/me">{t("open")}</a>
      </p>
    );
  return (
    <LinkBox kind="private" label={t("label")} link={link} text={text}>
      <p class="muted">
        {t("detail")} <MailToSelf subject={text} link={link} />
      </p>
    </LinkBox>
  );
}
