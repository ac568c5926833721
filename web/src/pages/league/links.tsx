import type { ComponentChildren } from "preact";
import { makeLeagueLink } from "../../../../packages/match/index.ts";
import { siteAddress } from "../../platform/base.ts";
import { translated } from "../../platform/i18n.ts";
import { Action } from "../../ui/action.tsx";
import { confirm } from "../../ui/confirm.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { LinkBox } from "../../ui/link-box.tsx";
import { notify } from "../../ui/notice.tsx";
import { ReachWarning } from "../../ui/reach-warning.tsx";
import type { Followed } from "./follow.ts";
import { replaceHost } from "./host/token.ts";
import { changeHosted, forgetHost, hosted } from "./saved.ts";

const t = translated({
  en: {
    title: "Links",
    watch: "The league's link",
    watchers: "Shows the table and every match to anyone. It enters nobody.",
    host: "Host link",
    private: "Runs the league from any device. Send it to yourself, and to no player.",
    byKey: "Your profile runs this league on all your devices. To get a host link here, replace it.",
    replace: "Replace the host's link",
    replaceDetail:
      "The old link stops working, and so do the unused invitations. You will have to send the new ones.",
    replaced: "The host's link is replaced. Send the unused invitations again.",
    forget: "Forget the host link here",
    lost: "Without a copy of it, only the profile that made this league can run it.",
  },
  ru: {
    title: "Ссылки",
    watch: "Ссылка на турнир",
    watchers: "Показывает таблицу и все партии кому угодно. Вступить по ней нельзя.",
    host: "Ссылка организатора",
    private: "Управляет турниром с любого устройства. Отправьте её себе, но не игрокам.",
    byKey:
      "Ваш профиль управляет турниром на всех ваших устройствах. Чтобы получить здесь ссылку организатора, замените её.",
    replace: "Заменить ссылку организатора",
    replaceDetail:
      "Старая ссылка перестанет работать, а с ней и неиспользованные приглашения. Новые придётся разослать.",
    replaced: "Ссылка организатора заменена. Разошлите неиспользованные приглашения заново.",
    forget: "Забыть ссылку организатора здесь",
    lost: "Без её копии управлять турниром сможет только профиль, который его создал.",
  },
});

export default function Links({
  league,
  host: runs,
  change,
  onClose,
}: Followed & { onClose(): void }): ComponentChildren {
  const { id, title } = league;
  const host = hosted(id)?.host;
  const link = { server: siteAddress(), id };
  function close(): void {
    changeHosted(id, { linkKept: true });
    onClose();
  }
  async function replace(): Promise<void> {
    if (!(await confirm({ title: `${t.replace}?`, detail: t.replaceDetail, action: t.replace }))) return;
    if (await change(() => replaceHost(league))) notify(t.replaced);
  }
  async function forget(): Promise<void> {
    if (await confirm({ title: `${t.forget}?`, detail: t.lost, action: t.forget })) forgetHost(id);
  }
  return (
    <Dialog title={t.title} onClose={close}>
      <LinkBox kind="watch" label={t.watch} link={makeLeagueLink(link)} text={title}>
        <p class="muted">{t.watchers}</p>
      </LinkBox>
      {host && (
        <LinkBox kind="private" label={t.host} link={makeLeagueLink({ ...link, host })} text={title}>
          <p class="muted">{t.private}</p>
        </LinkBox>
      )}
      <ReachWarning link={siteAddress()} />
      {runs && (
        <div class="stack">
          {!host && <p class="muted">{t.byKey}</p>}
          <Action run={replace}>{t.replace}</Action>
          {!league.you?.host && (
            <Action class="quiet" run={forget}>
              {t.forget}
            </Action>
          )}
        </div>
      )}
    </Dialog>
  );
}
