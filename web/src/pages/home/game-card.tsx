import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { GameInfo } from "../../../../packages/match/index.ts";
import { Rules } from "../../describe/rules.tsx";
import { Picture } from "../../games/picture.tsx";
import { describeOptions } from "../../games/words.ts";
import { QuickStart } from "../../new-match/quick-start.tsx";
import { start } from "../../new-match/start.ts";
import { type Opponent, rememberedTerms } from "../../new-match/terms.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { Action } from "../../ui/action.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { onDemand } from "../../ui/loading.tsx";

const t = wordsOf("homeGameCard");

const TermsForm = onDemand(() => import("../../new-match/terms-form.tsx"));

export function cardId(type: string): string {
  return `game-${type}`;
}

export function GameCard({ offer }: { offer: GameInfo }): ComponentChildren {
  const { type, title, players, levels, ranking, translation } = offer;
  const variants = ranking && ranking.usual.length > 1 ? ranking.usual.slice(0, 3) : [];
  const open = useSignal<"options" | "rules" | null>(null);
  const show = (panel: typeof open.value) => (): void => {
    open.value = panel;
  };
  // Last time's opponent comes first, and the usual ones stay.
  const usual: Opponent[] =
    players.min === 1 ? ["alone"] : levels.length > 0 ? ["friend", "computer"] : ["friend"];
  const opponents = [...new Set([rememberedTerms(offer).opponent, ...usual])];
  return (
    <article id={cardId(type)} class="sheet game-card" aria-label={title}>
      <div class="picture">
        <Picture game={offer} />
      </div>
      <div class="pitch">
        <h2>{title}</h2>
        <p class="muted">{translation.pitch ?? offer.rules}</p>
      </div>
      <div class="row fill starts">
        {opponents.map((opponent, index) => (
          <QuickStart key={opponent} offer={offer} opponent={opponent} class={index ? "" : "primary"}>
            {t(opponent)}
          </QuickStart>
        ))}
        <div class="row fill variants">
          {variants.map((options) => (
            <Action key={JSON.stringify(options)} run={() => start({ type, options, seats: ["me"] })}>
              {describeOptions(type, options)}
            </Action>
          ))}
        </div>
      </div>
      <div class="row fill more">
        {(["options", "rules"] as const).map((panel) => (
          <button key={panel} type="button" class={`quiet icon ${panel}`} onClick={show(panel)}>
            {t(panel)}
          </button>
        ))}
      </div>
      {open.value && (
        <Dialog title={title} onClose={show(null)}>
          {open.value === "options" ? <TermsForm offer={offer} /> : <Rules type={type} />}
        </Dialog>
      )}
    </article>
  );
}
