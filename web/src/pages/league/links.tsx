import type { ComponentChildren } from "preact";
import { type League, makeLeagueLink } from "../../../../packages/match/index.ts";
import { siteAddress } from "../../platform/base.ts";
import { translated } from "../../platform/i18n.ts";
import { Action } from "../../ui/action.tsx";
import { confirm } from "../../ui/confirm.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { LinkBox } from "../../ui/link-box.tsx";
import { ReachWarning } from "../../ui/reach-warning.tsx";
import { forgetHost, hosted, keepHost } from "./saved.ts";

const t = translated({
  en: {
    title: "Links",
    watch: "The league's link",
    watchers: "Shows the table and every match to anyone. It enters nobody.",
    host: "Host link",
    private: "Runs the league from any device. Send it to yourself, and to no player.",
    forget: "Forget the host link here",
    lost: "Without a copy of it, nobody can start this league or rule on a match.",
  },
  ru: {
    title: "Ссылки",
    watch: "Ссылка на турнир",
    watchers: "Показывает таблицу и все партии кому угодно. Вступить по ней нельзя.",
    host: "Ссылка организатора",
    private: "Управляет турниром с любого устройства. Отправьте её себе, но не игрокам.",
    forget: "Забыть ссылку организатора здесь",
    lost: "Без её копии никто не сможет начать турнир или вынести решение по партии.",
  },
});

export default function Links({ league, onClose }: { league: League; onClose(): void }): ComponentChildren {
  const { id, title } = league;
  const host = hosted(id)?.host;
  const link = { server: siteAddress(), id };
  function close(): void {
    if (host) keepHost(league, host, true);
    onClose();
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
      {host && (
        <Action class="quiet" run={forget}>
          {t.forget}
        </Action>
      )}
    </Dialog>
  );
}
