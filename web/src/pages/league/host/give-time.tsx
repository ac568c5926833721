import type { ComponentChildren } from "preact";
import type { RunningFixture } from "../../../../../packages/match/index.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { Gifts } from "../../../ui/gifts.tsx";
import type { Hosting } from "./invitations.ts";

const t = wordsOf("leagueRounds");

export default function GiveTime({
  league,
  host,
  change,
  running: { match, deadline },
  onClose,
}: Hosting & { running: RunningFixture; onClose(): void }): ComponentChildren {
  async function give(seconds: number): Promise<void> {
    if (await change(() => host.extend(match, seconds), { "not-allowed": t("ownClock") })) onClose();
  }
  return (
    <Dialog title={t("extend")} onClose={onClose}>
      <Gifts deadline={deadline} secondsPerMove={league.clock.secondsPerMove} give={give} />
    </Dialog>
  );
}
