import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { TurnlogError } from "../../../../../packages/client/error.ts";
import type { Flaw } from "../../../../../packages/games/game.ts";
import { LEAGUE_LIMITS } from "../../../../../packages/match/index.ts";
import { optionsSchemaOf } from "../../../games/words.ts";
import { Flaws } from "../../../new-match/flaws.tsx";
import { useOffers } from "../../../new-match/offers.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { Action, Form } from "../../../ui/action.tsx";
import { onDemand, Pending } from "../../../ui/loading.tsx";
import { notify } from "../../../ui/notice.tsx";
import { type Draft, draft, type Unanswered, unanswered } from "./draft.ts";
import { Terms } from "./terms.tsx";

const t = wordsOf("leagueNewForm");

const Understood = onDemand(() => import("./understood.tsx"));

export function LeagueForm(): ComponentChildren {
  const { offers: all, error } = useOffers();
  const offers = all.filter(({ players }) => players.min <= 2 && players.max >= 2);
  const [flaws, sending] = [useSignal<Flaw[]>([]), useSignal(false)];
  const names = useRef<HTMLTextAreaElement>(null);
  const offer = offers.find(({ type }) => type === draft.value.type) ?? offers[0];
  if (!offer) return <Pending error={error} />;
  if (unanswered.value && !sending.value) return <SendAgain request={unanswered.value} />;

  const given = { ...draft.value, type: offer.type, ...(offer.type !== draft.value.type && { options: {} }) };
  const chosen = { ...given, options: { ...offer.translation.defaults, ...given.options } };
  function change(changes: Partial<Draft>): void {
    draft.value = { ...given, ...(changes.type && { options: {} }), ...changes };
    flaws.value = [];
  }
  async function submit(): Promise<void> {
    const [{ planOf }, { create }] = await Promise.all([import("./plan.ts"), import("./create.ts")]);
    const { problems, body } = planOf(chosen);
    if (problems[0]) {
      names.current?.focus();
      return notify(problems[0]);
    }
    sending.value = true;
    try {
      await create(body);
    } catch (error) {
      flaws.value =
        error instanceof TurnlogError ? error.errors.filter(({ path }) => /^options/.test(path)) : [];
      if (flaws.value.length === 0) throw error;
    } finally {
      sending.value = false;
    }
  }
  return (
    <Form class="pair" run={submit}>
      <section class="sheet stack">
        <h2>{t("who")}</h2>
        <label class="field">
          <span>{t("title")}</span>
          <input
            required
            pattern=".*\S.*"
            maxLength={LEAGUE_LIMITS.titleLength}
            value={chosen.title}
            onInput={({ currentTarget }) => change({ title: currentTarget.value })}
          />
        </label>
        <label class="field">
          <span>{t("names")}</span>
          <textarea
            ref={names}
            rows={7}
            wrap="off"
            spellcheck={false}
            placeholder={t("example")}
            value={chosen.names}
            onInput={({ currentTarget }) => change({ names: currentTarget.value })}
          />
        </label>
        {chosen.names.trim() ? <Understood draft={chosen} /> : <p class="muted">{t("own")}</p>}
        <label class="check">
          <input
            type="checkbox"
            checked={chosen.signUp}
            onChange={({ currentTarget }) => change({ signUp: currentTarget.checked })}
          />
          {t("signUp")}
        </label>
      </section>
      <Terms offers={offers} offer={offer} draft={chosen} change={change}>
        {flaws.value.length > 0 && <Flaws flaws={flaws.value} schema={optionsSchemaOf(offer)} />}
        <button type="submit" class="primary large">
          {t("create")}
        </button>
      </Terms>
    </Form>
  );
}

function SendAgain({ request }: { request: Unanswered }): ComponentChildren {
  function drop(): void {
    unanswered.value = null;
  }
  return (
    <div class="note row">
      <p role="alert">{t("unanswered", { title: request.body.title })}</p>
      <Action class="primary" run={async () => (await import("./create.ts")).send(request)}>
        {t("again")}
      </Action>
      <Action run={drop}>{t("drop")}</Action>
    </div>
  );
}
