import type { ComponentChildren } from "preact";
import type { GameInfo } from "../../../packages/match/index.ts";
import { describeClock } from "../describe/terms.ts";
import { say } from "../describe/wording.ts";
import { describeOptions } from "../games/words.ts";
import { wordsOf } from "../platform/i18n.ts";
import { Action } from "../ui/action.tsx";
import { start } from "./start.ts";
import { defaultTerms, newMatch, type Opponent, rememberedTerms } from "./terms.ts";

const t = wordsOf("newMatchQuickStart");

interface QuickStartProps {
  offer: GameInfo;
  opponent: Opponent;
  class?: string;
  children: ComponentChildren;
}

/** Starts a match on the terms used last time, and names each of them that isn't the usual. */
export function QuickStart({
  offer,
  opponent,
  class: names = "",
  children,
}: QuickStartProps): ComponentChildren {
  const [terms, usual] = [{ ...rememberedTerms(offer), opponent }, defaultTerms(offer)];
  const match = newMatch(offer.type, terms);
  const { clock, options = {}, seats = [] } = match;
  const kind = describeOptions(offer.type, options);
  const unusual = [
    clock && describeClock(clock),
    kind !== describeOptions(offer.type, usual.options) && kind,
    seats.length > usual.players && `${t("players")} ${seats.length}`,
    opponent.startsWith("computer") && terms.level !== usual.level && say(`levels.${terms.level}`),
    opponent !== "computers" && "first" in options && Number(options.first) > 1 && t("later"),
  ].filter(Boolean);
  return (
    <Action class={`quick-start ${names}`} run={() => start(match)}>
      {children} {unusual.length > 0 && <small>{unusual.join(" · ")}</small>}
    </Action>
  );
}
