import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { TurnlogError } from "../../../../../packages/client/error.ts";
import type { Flaw } from "../../../../../packages/games/game.ts";
import { optionsSchemaOf } from "../../../games/words.ts";
import { Flaws } from "../../../new-match/flaws.tsx";
import { wordsOf } from "../../../platform/i18n.ts";
import { Action, Form } from "../../../ui/action.tsx";
import { onDemand, Pending } from "../../../ui/loading.tsx";
import { notify } from "../../../ui/notice.tsx";
import { type Draft, draft, type Unanswered, unanswered } from "./draft.ts";
import { SignUpField, TitleField, useOffersForTwo } from "./fields.tsx";
import { Terms } from "./terms.tsx";

const t = wordsOf("leagueNewForm");

const Understood = onDemand(() => import("./understood.tsx"));

export function LeagueForm(): ComponentChildren {
  const { offers, error } = useOffersForTwo();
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
  /** What was said of one list's layout isn't applied to another. */
  function type(text: string): void {
    const isSame = text.split("\n", 1)[0] === chosen.names.split("\n", 1)[0];
    change({ names: text, ...(!isSame && { layout: undefined }) });
  }
  async function submit(): Promise<void> {
    const [{ planOf }, { create }] = await Promise.all([import("./plan.ts"), import("./create.ts")]);
    const { problems, body, addresses } = planOf(chosen);
    if (problems[0]) {
      names.current?.focus();
      return notify(problems[0]);
    }
    sending.value = true;
    try {
      await create(body, addresses);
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
        <TitleField draft={chosen} change={change} />
        <label class="field">
          <span>{t("names")}</span>
          <textarea
            ref={names}
            rows={7}
            wrap="off"
            spellcheck={false}
            placeholder={t("example")}
            value={chosen.names}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
        </label>
        {chosen.names.trim() ? (
          <Understood draft={chosen} change={change} />
        ) : (
          <p class="muted">{t("own")}</p>
        )}
        <SignUpField draft={chosen} change={change} />
      </section>
      <section class="sheet stack">
        <h2>{t("how")}</h2>
        <Terms offers={offers} offer={offer} draft={chosen} change={change} unfolded />
        {flaws.value.length > 0 && <Flaws flaws={flaws.value} schema={optionsSchemaOf(offer)} />}
        <button type="submit" class="primary large">
          {t("create")}
        </button>
      </section>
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
