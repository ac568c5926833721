import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { type Entrant, entrantName } from "../../../../../packages/match/index.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { Action } from "../../../ui/action.tsx";
import { confirm } from "../../../ui/confirm.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { LinkBox } from "../../../ui/link-box.tsx";
import { notify } from "../../../ui/notice.tsx";
import { ReachWarning } from "../../../ui/reach-warning.tsx";
import { EntrantForm } from "./entrant-form.tsx";
import { isFieldOpen } from "./field.ts";
import { type Hosting, invitationLink } from "./invitations.ts";

const t = wordsOf("leagueHostManage");

interface ManageProps extends Hosting {
  entrant: Entrant;
  /** Their invitation, if one is unused. */
  link: string | undefined;
  onClose(): void;
}

export default function Manage({
  league,
  host,
  change,
  entrant: one,
  link: listed,
  onClose,
}: ManageProps): ComponentChildren {
  const { entrant, joined, withdrawn } = one;
  const name = entrantName(league, entrant);
  // The list lags a reissue by a request, and the link that it replaced must not be copied meanwhile.
  const fresh = useSignal<{ link: string; replaces: string | undefined } | null>(null);
  const link = fresh.value && fresh.value.replaces === listed ? fresh.value.link : listed;
  const hasAPart = isFieldOpen(league) || (league.phase === "playing" && joined);
  async function rename(named: { name: string; team?: string }): Promise<number | undefined> {
    if (!(await change(() => host.rename(entrant, named)))) return undefined;
    onClose();
    return entrant;
  }
  async function reinstate(): Promise<void> {
    const why = { "seat-taken": t("inAgain"), "wrong-phase": t("gone") };
    if (await change(() => host.reinstate(entrant), why)) onClose();
  }
  async function reissue(): Promise<void> {
    const detail = [link && t("ends"), joined && t("takesOver")].filter(Boolean).join(" ");
    if (detail && !(await confirm({ title: `${t("reissue")}?`, detail, action: t("reissue") }))) return;
    await change(async () => {
      fresh.value = { link: invitationLink(league, (await host.reset(entrant)).invite), replaces: listed };
      notify(t("reissued"));
    });
  }
  async function withdraw(): Promise<void> {
    const detail = league.phase === "entering" ? t("before") : t("after");
    if (!(await confirm({ title: t("question", { name }), detail, action: t("withdraw") }))) return;
    if (await change(() => host.withdraw(entrant))) onClose();
  }
  return (
    <Dialog title={name} onClose={onClose}>
      {link && (
        <>
          <LinkBox kind="invite" label={t("invitation")} link={link} text={league.title} />
          <ReachWarning link={link} />
        </>
      )}
      <EntrantForm league={league} entrant={one} save={rename} />
      {withdrawn && (hasAPart || (one.absent && !league.next)) && (
        <div class="stack">
          <Action run={reinstate}>{t("reinstate")}</Action>
          {league.phase === "playing" && <p class="muted">{t("reinstated")}</p>}
        </div>
      )}
      {hasAPart && (!withdrawn || league.phase === "entering") && (
        <div class="stack">
          <Action run={reissue}>{t("reissue")}</Action>
          <p class="muted">{joined ? t("takesOver") : t("replaces")}</p>
          {!withdrawn && (
            <Action class="icon flag" run={withdraw}>
              {t("withdraw")}
            </Action>
          )}
        </div>
      )}
    </Dialog>
  );
}
