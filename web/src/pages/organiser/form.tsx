import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { LIMITS } from "../../../../packages/match/index.ts";
import { ClockField, GameOptions, OVER_A_WEEKEND } from "../../new-match/fields.tsx";
import { useOffers } from "../../new-match/offers.ts";
import { translated } from "../../platform/i18n.ts";
import { ask } from "../../play/outbox.ts";
import { playerName } from "../../saved/name.ts";
import { NEW_MATCH } from "../../saved/unsent.ts";
import { Form } from "../../ui/action.tsx";
import { Choice } from "../../ui/choice.tsx";
import { NameField } from "../../ui/name-field.tsx";
import { notify } from "../../ui/notice.tsx";
import { MOST_PAIRINGS, parsePairings } from "./pairings.ts";

const t = translated({
  en: {
    game: "Game",
    options: "Options",
    pairings: "Who plays: one match on each line",
    example: "Anna, Boris\nChen, Dana",
    toJoin: "With a clock, players have a week to join.",
    create: "Create the matches",
    line: "Line",
    count: "this game doesn't seat that many players. Separate the names with commas.",
    length: `a name is over ${LIMITS.nameLength} characters.`,
    "too-many": `at most ${MOST_PAIRINGS} matches can be made at once.`,
  },
  ru: {
    game: "Игра",
    options: "Настройки",
    pairings: "Кто играет: по партии в строке",
    example: "Анна, Борис\nВера, Глеб",
    toJoin: "Если есть часы, на вступление даётся неделя.",
    create: "Создать партии",
    line: "Строка",
    count: "в этой игре другое число игроков. Разделяйте имена запятыми.",
    length: `имя длиннее ${LIMITS.nameLength} знаков.`,
    "too-many": `за раз можно создать не больше ${MOST_PAIRINGS} партий.`,
  },
});

const SECONDS_TO_JOIN = 7 * 86_400;

export function OrganiserForm(): ComponentChildren {
  const offers = useOffers().filter(({ players }) => players.max > 1);
  const chosen = useSignal({
    type: offers[0]?.type,
    options: {},
    secondsPerMove: OVER_A_WEEKEND,
    text: "",
    opened: false,
  });
  const change = (changes: Partial<typeof chosen.value>): void => {
    chosen.value = { ...chosen.value, ...changes };
  };
  const { type, options, secondsPerMove, text, opened } = chosen.value;
  const offer = offers.find((candidate) => candidate.type === type);
  if (!offer) return null;

  const create = async (): Promise<void> => {
    const parsed = parsePairings(text, offer.players);
    if ("fault" in parsed) return notify(`${t.line} ${parsed.line}: ${t[parsed.fault]}`);
    const clock = secondsPerMove ? { secondsPerMove, secondsToJoin: SECONDS_TO_JOIN } : undefined;
    for (const [index, names] of parsed.matches.entries()) {
      const seats = names.map((name) => ({ seat: "invite" as const, name }));
      await ask(NEW_MATCH, {
        action: "create",
        body: { type: offer.type, name: playerName(), options, seats, clock },
      });
      // If a later one fails, only the matches not yet made are left in the box.
      change({
        text: parsed.matches
          .slice(index + 1)
          .map((left) => left.join("; "))
          .join("\n"),
      });
    }
  };
  return (
    <Form class="sheet stack" run={create}>
      <Choice
        legend={t.game}
        options={offers.map((game) => [game.type, game.title])}
        value={type}
        onChange={(next) => change({ type: next, options: {} })}
      />
      <label class="field">
        <span>{t.pairings}</span>
        <textarea
          required
          rows={4}
          placeholder={t.example}
          value={text}
          onInput={({ currentTarget }) => change({ text: currentTarget.value })}
        />
      </label>
      <ClockField seconds={secondsPerMove} onChange={(seconds) => change({ secondsPerMove: seconds })} />
      <p class="muted">{t.toJoin}</p>
      <NameField />
      <details onToggle={() => change({ opened: true })}>
        <summary>{t.options}</summary>
        <div class="stack">
          {opened && (
            <GameOptions
              key={type}
              offer={offer}
              forOthers
              options={options}
              players={Math.max(offer.players.min, 2)}
              onChange={(next) => change({ options: next })}
            />
          )}
        </div>
      </details>
      <button type="submit" class="primary large">
        {t.create}
      </button>
    </Form>
  );
}
