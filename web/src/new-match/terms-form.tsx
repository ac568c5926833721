import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { TurnlogError } from "../../../packages/client/error.ts";
import type { NewMatch } from "../../../packages/client/types.ts";
import type { Flaw } from "../../../packages/games/game.ts";
import { Choice } from "../../../packages/games/kit/choice.tsx";
import type { GameInfo, Profile } from "../../../packages/match/index.ts";
import { say } from "../describe/wording.ts";
import { freshOptionsOf } from "../games/game.ts";
import { optionsSchemaOf } from "../games/words.ts";
import { hasCode } from "../platform/api.ts";
import { wordsOf } from "../platform/i18n.ts";
import { Action, Form } from "../ui/action.tsx";
import { notify } from "../ui/notice.tsx";
import { ClockFields } from "./clock-fields.tsx";
import { Flaws } from "./flaws.tsx";
import { GameOptions } from "./game-options.tsx";
import { start } from "./start.ts";
import {
  defaultTerms,
  hasClock,
  newMatch,
  opponentsOf,
  rememberedTerms,
  rememberTerms,
  seatCount,
  type Terms,
} from "./terms.ts";

const t = wordsOf("newMatchTermsForm");

/** With a `rival`, it challenges that profile. */
export default function TermsForm({ offer, rival }: { offer: GameInfo; rival?: Profile }): ComponentChildren {
  const chosen = useSignal(rememberedTerms(offer));
  const resets = useSignal(0);
  const flaws = useSignal<Flaw[]>([]);
  const terms: Terms = rival ? { ...chosen.value, opponent: "friend", players: 2 } : chosen.value;
  const change = (changes: Partial<Terms>): void => {
    chosen.value = { ...chosen.value, ...changes };
    flaws.value = [];
  };
  const opponents = opponentsOf(offer);
  const fewest = Math.max(offer.players.min, 2);
  const counts = Array.from({ length: offer.players.max - fewest + 1 }, (_, index) => fewest + index);

  async function submit(): Promise<void> {
    const fresh = await freshOptionsOf(offer.type, terms.options);
    try {
      const seats: NewMatch["seats"] = rival && [
        "me",
        { seat: "invite", profile: rival.id, name: rival.name, kind: rival.kind },
      ];
      await start({ ...newMatch(offer.type, terms), ...(seats && { seats }) });
    } catch (error) {
      if (rival && hasCode(error, "limit-reached")) return notify(t("tooMany"));
      flaws.value = error instanceof TurnlogError ? error.errors : [];
      if (flaws.value.length === 0) throw error;
      return;
    }
    // The one-click start must get neither terms that the server refuses nor a puzzle meant for one match.
    if (!rival) rememberTerms(offer, { ...terms, options: fresh });
  }
  function reset(): void {
    chosen.value = defaultTerms(offer);
    rememberTerms(offer, chosen.value);
    flaws.value = [];
    resets.value++;
  }
  return (
    <Form run={submit}>
      {!rival && opponents.length > 1 && (
        <Choice
          legend={t("opponent")}
          options={opponents.map((name) => [name, t(name)])}
          value={terms.opponent}
          onChange={(opponent) => change({ opponent })}
        />
      )}
      {!rival && terms.opponent !== "alone" && counts.length > 1 && (
        <Choice
          legend={t("players")}
          options={counts.map((count) => [count, `${count}`])}
          value={terms.players}
          onChange={(players) => change({ players })}
        />
      )}
      {terms.opponent.startsWith("computer") && offer.levels.length > 1 && (
        <Choice
          legend={t("level")}
          options={offer.levels.map((level) => [level, say(`levels.${level}`)])}
          value={terms.level}
          onChange={(level) => change({ level })}
        />
      )}
      {hasClock(terms) && <ClockFields terms={terms} onChange={change} />}
      <GameOptions
        key={resets.value}
        offer={offer}
        options={terms.options}
        players={seatCount(terms)}
        forOthers={terms.opponent === "computers"}
        onChange={(options) => change({ options })}
      />
      <div class="row form-end">
        {flaws.value.length > 0 && <Flaws flaws={flaws.value} schema={optionsSchemaOf(offer)} />}
        <Action class="quiet" run={reset}>
          {t("reset")}
        </Action>
        <button type="submit" class="primary large">
          {rival ? t("challenge") : t("start")}
        </button>
      </div>
    </Form>
  );
}
