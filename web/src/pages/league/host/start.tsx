import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { entrantName, fixtureCount, LEAGUE_LIMITS } from "../../../../../packages/match/index.ts";
import { NumberField } from "../../../../../packages/games/kit/number-field.tsx";
import { plural, translated } from "../../../platform/i18n.ts";
import { Form } from "../../../ui/action.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import type { Hosting } from "./invitations.ts";

const t = translated({
  en: {
    title: "Start the league?",
    field: (count: number) =>
      `${plural(count, "entrant", "entrants")} will play. Nobody can enter afterwards.`,
    leftOut: (count: number) => `Left out, as they haven't joined (${count}):`,
    rounds: "Rounds",
    tooFew: "It can't start until two entrants have joined.",
    oneTeam: "It can't start until entrants of two teams have joined.",
    wait: "Wait for more",
    start: "Start",
  },
  ru: {
    title: "Начать турнир?",
    field: (count) =>
      `В турнире ${plural(count, "участник", "участника", "участников")}. Позже вступить будет нельзя.`,
    leftOut: (count) => `Не вступили и участвовать не будут (${count}):`,
    rounds: "Туров",
    tooFew: "Начать можно, когда вступят хотя бы двое.",
    oneTeam: "Начать можно, когда вступят участники двух команд.",
    wait: "Подождать",
    start: "Начать",
  },
});

export default function Start({
  league,
  host,
  change,
  onClose,
}: Hosting & { onClose(): void }): ComponentChildren {
  const expected = league.entrants.filter(({ withdrawn }) => !withdrawn);
  const field = expected.filter(({ joined }) => joined);
  const leftOut = expected.filter(({ joined }) => !joined).map(({ entrant }) => entrantName(league, entrant));
  const obstacle = field.length < 2 ? t.tooFew : fixtureCount(league, field) === 0 && t.oneTeam;
  // Fewer may have joined than the Swiss rounds were planned for.
  const asked = useSignal<number | null>(null);
  const perRound = Math.ceil(field.length / 2);
  const most = Math.min(field.length - 1, Math.floor(LEAGUE_LIMITS.fixturesPerLeague / perRound));
  const rounds = league.system === "swiss" ? Math.min(asked.value ?? league.rounds, most) : undefined;
  return (
    <Dialog title={t.title} onClose={onClose}>
      <Form run={() => change(() => host.start({ rounds }))}>
        <p>{obstacle || t.field(field.length)}</p>
        {!obstacle && leftOut.length > 0 && (
          <p class="note">
            <b>{t.leftOut(leftOut.length)}</b> {leftOut.join(", ")}
          </p>
        )}
        {!obstacle && rounds && (
          <NumberField
            label={t.rounds}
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
            {t.wait}
          </button>
          <button type="submit" class="primary" disabled={!!obstacle}>
            {t.start}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
