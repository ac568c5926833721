import type { ComponentChildren } from "preact";
import { makeLeagueLink } from "../../../../packages/match/index.ts";
import { siteAddress } from "../../platform/base.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { Action } from "../../ui/action.tsx";
import { confirm } from "../../ui/confirm.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { LinkBox } from "../../ui/link-box.tsx";
import { notify } from "../../ui/notice.tsx";
import { ReachWarning } from "../../ui/reach-warning.tsx";
import type { Followed } from "./follow.ts";
import { replaceHost } from "./host/token.ts";
import { changeHosted, forgetAddresses, forgetHost, hosted } from "./saved.ts";

const t = wordsOf("leagueLinks");

export default function Links({
  league,
  host: runs,
  change,
  onClose,
}: Followed & { onClose(): void }): ComponentChildren {
  const { id, title } = league;
  const host = hosted(id)?.host;
  const link = { server: siteAddress(), id };
  async function replace(): Promise<void> {
    if (!(await confirm({ title: `${t("replace")}?`, detail: t("replaceDetail"), action: t("replace") })))
      return;
    if (await change(() => replaceHost(league))) notify(t("replaced"));
  }
  async function forget(): Promise<void> {
    if (!(await confirm({ title: `${t("forget")}?`, detail: t("lost"), action: t("forget") }))) return;
    forgetAddresses(id);
    forgetHost(id);
  }
  return (
    <Dialog title={t("title")} onClose={onClose}>
      <LinkBox kind="watch" label={t("watch")} link={makeLeagueLink(link)} text={title}>
        <p class="muted">{t("watchers")}</p>
      </LinkBox>
      {host && (
        <LinkBox
          kind="private"
          label={t("host")}
          link={makeLeagueLink({ ...link, host })}
          text={title}
          onTaken={() => changeHosted(id, { linkKept: true })}
        >
          <p class="muted">{t("private")}</p>
        </LinkBox>
      )}
      <ReachWarning link={siteAddress()} />
      {runs && (
        <div class="stack">
          {!host && <p class="muted">{t("byKey")}</p>}
          <Action run={replace}>{t("replace")}</Action>
          {!league.you?.host && (
            <Action class="quiet" run={forget}>
              {t("forget")}
            </Action>
          )}
        </div>
      )}
    </Dialog>
  );
}
