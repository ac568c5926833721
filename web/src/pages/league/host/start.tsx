import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { NumberField } from "../../../../../packages/games/kit/number-field.tsx";
import { entrantName, LEAGUE_LIMITS } from "../../../../../packages/match/index.ts";
import { SYSTEMS } from "../../../../../packages/match/systems/index.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { Form } from "../../../ui/action.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import type { Hosting } from "./invitations.ts";

const t = wordsOf("leagueHostStart");

export default function Start({
  league,
  host,
  change,
  onClose,
}: Hosting & { onClose(): void }): ComponentChildren {
  const expected = league.entrants.filter(({ withdrawn }) => !withdrawn);
  const field = expected.filter(({ joined }) => joined);
  const leftOut = expected.filter(({ joined }) => !joined).map(({ entrant }) => entrantName(league, entrant));
  const { size, takes, takesLateEntries } = SYSTEMS[league.system];
  const obstacle = field.length < 2 ? t("tooFew") : size(league, field).fixtures === 0 && t("oneTeam");
  // Fewer may have joined than the Swiss rounds were planned for.
  const asked = useSignal<number | null>(null);
  const perRound = Math.ceil(field.length / 2);
  const most = Math.min(field.length - 1, Math.floor(LEAGUE_LIMITS.fixturesPerLeague / perRound));
  const rounds = takes.includes("rounds") ? Math.min(asked.value ?? league.rounds, most) : undefined;
  return (
    <Dialog title={t("title")} onClose={onClose}>
      <Form run={() => change(() => host.start({ rounds }))}>
        <p>
          {obstacle || `${t("field", { count: field.length })} ${t(takesLateEntries ? "open" : "closed")}`}
        </p>
        {!obstacle && leftOut.length > 0 && (
          <p class="note">
            <b>{t("leftOut", { count: leftOut.length })}</b> {leftOut.join(", ")}
          </p>
        )}
        {!obstacle && rounds && (
          <NumberField
            label={t("rounds")}
            value={rounds}
            min={1}
            max={most}
            onChange={(count) => {
              asked.value = count;
            }}
          />
        )}
        <div class="row form-end">
          <button type="button" onClick={onClose}>
            {t("wait")}
          </button>
          <button type="submit" class="primary" disabled={!!obstacle}>
            {t("start")}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
