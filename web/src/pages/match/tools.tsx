import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Rules } from "../../describe/rules.tsx";
import { describeClock } from "../../describe/terms.ts";
import { isFreeform } from "../../games/list.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { isBetweenPeople } from "../../play/people.ts";
import type { Table } from "../../play/table.ts";
import { credentialsOf } from "../../saved/matches.ts";
import { Action } from "../../ui/action.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { onDemand } from "../../ui/loading.tsx";
import { analyse, canAnalyse } from "./analyse.ts";

const t = wordsOf("matchTools");
const analysing = wordsOf("matchAnalysis");

const Messages = onDemand(() => import("./panels/messages.tsx"));
const Courtesies = onDemand(() => import("./courtesies.tsx"), true);
const Reminder = onDemand(() => import("./panels/reminder.tsx"));
const PANELS = {
  rules: ({ table: { match } }: { table: Table }): ComponentChildren => (
    <>
      <Rules type={match.type} />
      {match.clock && <p class="muted">{describeClock(match.clock)}</p>}
    </>
  ),
  links: onDemand(() => import("./panels/links.tsx")),
  notify: onDemand(() => import("./panels/notifications.tsx")),
  log: onDemand(() => import("./panels/log.tsx")),
};

/** Everything beside play. Each panel's script is fetched when it is opened. */
export function Tools({ table }: { table: Table }): ComponentChildren {
  const { id, match, seats } = table;
  const open = useSignal<keyof typeof PANELS | null>(null);
  const talking = useSignal(false);
  const social = isBetweenPeople(match);
  const seated = seats.length > 0;
  const showsMessages = talking.value || !!match.counts.message;
  const Panel = open.value && PANELS[open.value];
  const show = (panel: typeof open.value) => (): void => {
    open.value = panel;
  };
  const tool = (name: keyof typeof PANELS | "messages", onClick: () => void): ComponentChildren => (
    <button type="button" class={`quiet icon ${name}`} onClick={onClick}>
      {t(name)}
    </button>
  );
  const theirTurn =
    social && seated && match.phase === "playing" && !seats.some((seat) => match.turn.includes(seat));
  return (
    <>
      {showsMessages && <Messages table={table} focused={talking.value} />}
      <div class="tools">
        {tool("rules", show("rules"))}
        {canAnalyse(table) && !table.analysis.value && (
          <Action class="quiet icon analyse" run={() => analyse(table)}>
            {analysing("open")}
          </Action>
        )}
        {tool("links", show("links"))}
        {social && Object.keys(credentialsOf(id)).length > 0 && tool("notify", show("notify"))}
        {social &&
          seated &&
          !showsMessages &&
          tool("messages", () => {
            talking.value = true;
          })}
        {!isFreeform(match.type) && tool("log", show("log"))}
        {social && (match.deadline || match.phase === "playing") && <Courtesies table={table} />}
        {theirTurn && <Reminder match={match} />}
      </div>
      {Panel && open.value && (
        <Dialog title={t(open.value)} onClose={show(null)}>
          <Panel table={table} />
        </Dialog>
      )}
    </>
  );
}
