import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { type Entrant, entrantName } from "../../../../../packages/match/index.ts";
import { translated } from "../../../platform/i18n.ts";
import { Action } from "../../../ui/action.tsx";
import { confirm } from "../../../ui/confirm.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { LinkBox } from "../../../ui/link-box.tsx";
import { notify } from "../../../ui/notice.tsx";
import { ReachWarning } from "../../../ui/reach-warning.tsx";
import { type Hosting, invitationLink } from "./invitations.ts";

const t = translated({
  en: {
    invitation: "Invitation",
    reissue: "New invitation",
    reissued: "The new invitation is ready. Any earlier one no longer works.",
    replaces: "For a link that was lost or leaked. The earlier one stops working.",
    takesOver:
      "For a lost device, or a stand-in. Whoever uses it takes over this entrant's results and unfinished matches.",
    withdraw: "Withdraw",
    question: (name: string) => `Withdraw ${name}?`,
    before: "Their invitation stops working. Until the start, a new one can bring them back.",
    after:
      "They forfeit their unfinished and later matches. Their results so far stand. This can't be undone.",
  },
  ru: {
    invitation: "Приглашение",
    reissue: "Новое приглашение",
    reissued: "Новое приглашение готово. Прежнее больше не работает.",
    replaces: "Если ссылка потерялась или попала не к тому. Прежняя перестанет работать.",
    takesOver:
      "Если потеряно устройство или нужна замена. К тому, кто его примет, перейдут результаты и неоконченные партии участника.",
    withdraw: "Исключить",
    question: (name) => `Исключить участника: ${name}?`,
    before: "Приглашение перестанет работать. До начала участника можно вернуть новым.",
    after:
      "В неоконченных и будущих партиях засчитают поражение. Прежние результаты останутся. Отменить это нельзя.",
  },
});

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
  entrant: { entrant, joined, withdrawn },
  link: listed,
  onClose,
}: ManageProps): ComponentChildren {
  const name = entrantName(league, entrant);
  // The list lags a reissue by a request, and the link that it replaced must not be copied meanwhile.
  const fresh = useSignal<{ link: string; replaces: string | undefined } | null>(null);
  const link = fresh.value && fresh.value.replaces === listed ? fresh.value.link : listed;
  async function reissue(): Promise<void> {
    await change(async () => {
      fresh.value = { link: invitationLink(league, (await host.reset(entrant)).invite), replaces: listed };
      notify(t.reissued);
    });
  }
  async function withdraw(): Promise<void> {
    const detail = league.phase === "entering" ? t.before : t.after;
    if (!(await confirm({ title: t.question(name), detail, action: t.withdraw }))) return;
    if (await change(() => host.withdraw(entrant))) onClose();
  }
  return (
    <Dialog title={name} onClose={onClose}>
      {link && (
        <>
          <LinkBox kind="invite" label={t.invitation} link={link} text={league.title} />
          <ReachWarning link={link} />
        </>
      )}
      <div class="stack">
        <Action run={reissue}>{t.reissue}</Action>
        <p class="muted">{joined ? t.takesOver : t.replaces}</p>
        {!withdrawn && (
          <Action class="icon flag" run={withdraw}>
            {t.withdraw}
          </Action>
        )}
      </div>
    </Dialog>
  );
}
