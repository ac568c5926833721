import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Choice } from "../../../../../packages/games/kit/choice.tsx";
import {
  entrantName,
  type Fixture,
  fixtureInWords,
  LEAGUE_LIMITS,
} from "../../../../../packages/match/index.ts";
import { SYSTEMS } from "../../../../../packages/match/systems/index.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { Form } from "../../../ui/action.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { say } from "../words.ts";
import type { Hosting } from "./invitations.ts";

const t = wordsOf("leagueHostRuling");

type Verdict = number | "tie" | "neither";

export default function Ruling({
  league,
  host,
  change,
  fixture,
  onClose,
}: Hosting & { fixture: Fixture; onClose(): void }): ComponentChildren {
  const { match, round, entrants, result } = fixture;
  const winner = useSignal<Verdict | undefined>(undefined);
  const note = useSignal("");
  async function rule(): Promise<void> {
    const verdict = {
      winner: Number(winner.value) || null,
      bothLose: winner.value === "neither",
      note: note.value,
    };
    const ruling = { ...(match ? { match } : { round, entrants }), ...verdict };
    if (await change(() => host.rule(ruling), { "wrong-phase": t("tooLate") })) onClose();
  }
  return (
    <Dialog title={t("title")} onClose={onClose}>
      <Form run={rule}>
        <p class="muted">
          {result ? `${t("overrides")} ${fixtureInWords(fixture, league, say)}` : t("running")}
        </p>
        {SYSTEMS[league.system].replays && <p class="muted">{t("bracket")}</p>}
        <Choice<Verdict | undefined>
          legend={t("winner")}
          options={[
            ...entrants.map((one): [number, string] => [one, entrantName(league, one)]),
            ["tie", t("tie")],
            ["neither", t("neither")],
          ]}
          value={winner.value}
          onChange={(chosen) => {
            winner.value = chosen;
          }}
        />
        <label class="field">
          <span>{t("note")}</span>
          <input
            required
            maxLength={LEAGUE_LIMITS.noteLength}
            value={note.value}
            onInput={({ currentTarget }) => {
              note.value = currentTarget.value;
            }}
          />
        </label>
        <button type="submit" class="primary" disabled={winner.value === undefined || !note.value.trim()}>
          {t("rule")}
        </button>
      </Form>
    </Dialog>
  );
}
