import type { ComponentChildren } from "preact";
import { wordsOf } from "../../../platform/i18n.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { EntrantForm } from "./entrant-form.tsx";
import type { Hosting } from "./invitations.ts";

const t = wordsOf("leagueHostRoster");

export default function Add({
  league,
  host,
  change,
  onAdded,
  onClose,
}: Hosting & { onAdded(entrant: number): void; onClose(): void }): ComponentChildren {
  async function add(named: { name: string; team?: string }): Promise<number | undefined> {
    let added: number | undefined;
    await change(async () => {
      added = (await host.add(named)).entrant;
    });
    if (added) onAdded(added);
    return added;
  }
  return (
    <Dialog title={t("add")} onClose={onClose}>
      {league.phase === "playing" && <p class="muted">{t("late")}</p>}
      <EntrantForm league={league} save={add} />
    </Dialog>
  );
}
