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
  about,
  onClose,
}: Hosting & { running: RunningFixture; about: string; onClose(): void }): ComponentChildren {
  async function give(seconds: number): Promise<void> {
    if (await change(() => host.extend(match, seconds), { "not-allowed": t("ownClock") })) onClose();
  }
  return (
    <Dialog title={t("extend")} onClose={onClose}>
      <p>
        <b>{about}</b>
      </p>
      <Gifts deadline={deadline} secondsPerMove={league.clock.secondsPerMove} give={give} />
    </Dialog>
  );
}
