import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { describeOptions } from "../../describe/options.ts";
import type { Offer } from "../../new-match/offers.ts";
import { QuickStart } from "../../new-match/quick-start.tsx";
import { start } from "../../new-match/start.ts";
import { type Opponent, rememberedTerms } from "../../new-match/terms.ts";
import { translated } from "../../platform/i18n.ts";
import { Action } from "../../ui/action.tsx";
import { Dialog } from "../../ui/at-first-touch.tsx";
import { onDemand } from "../../ui/loading.tsx";
import { WhenNear } from "../../ui/when-near.tsx";

const t = translated({
  en: {
    alone: "Play",
    friend: "Invite a friend",
    computer: "Play the computer",
    device: "Play on this device",
    anyone: "Wait in the lobby",
    computers: "Watch computers",
    options: "Options",
    rules: "Rules",
  },
  ru: {
    alone: "Играть",
    friend: "Позвать друга",
    computer: "С компьютером",
    device: "На этом экране",
    anyone: "Ждать в лобби",
    computers: "Смотреть партию",
    options: "Настройки",
    rules: "Правила",
  },
});

const TermsForm = onDemand(() => import("../../new-match/terms-form.tsx"));
const Rules = onDemand(() => import("../../describe/rules.tsx"));

export function GameCard({ offer }: { offer: Offer }): ComponentChildren {
  const { type, title, pitch, Picture, players, levels, variants = [] } = offer;
  const open = useSignal<"options" | "rules" | null>(null);
  const show = (panel: typeof open.value) => (): void => {
    open.value = panel;
  };
  // Last time's opponent comes first, and the usual ones stay.
  const usual: Opponent[] =
    players.min === 1 ? ["alone"] : levels.length > 0 ? ["friend", "computer"] : ["friend"];
  const opponents = [...new Set([rememberedTerms(offer).opponent, ...usual])];
  return (
    <article class="sheet game-card" aria-label={title}>
      <div class="picture">
        <WhenNear margin="0px">
          <Picture type={type} />
        </WhenNear>
      </div>
      <div class="pitch">
        <h2>{title}</h2>
        <p class="muted">{pitch}</p>
      </div>
      <div class="row fill starts">
        {opponents.map((opponent, index) => (
          <QuickStart key={opponent} offer={offer} opponent={opponent} class={index ? "" : "primary"}>
            {t[opponent]}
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
            {t[panel]}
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
