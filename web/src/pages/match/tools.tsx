import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { isFreeform } from "../../describe/game-info.ts";
import { titleOf } from "../../describe/wording.ts";
import { translated } from "../../platform/i18n.ts";
import { copy, share } from "../../platform/share.ts";
import { isBetweenPeople } from "../../play/people.ts";
import type { Table } from "../../play/table.ts";
import { watchLink } from "../../saved/links.ts";
import { secretsOf } from "../../saved/matches.ts";
import { Action } from "../../ui/action.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { onDemand } from "../../ui/loading.tsx";
import { notify } from "../../ui/notice.tsx";

const t = translated({
  en: {
    rules: "Rules",
    links: "Links",
    notify: "Notify me",
    log: "Log",
    messages: "Messages",
    paste: "Playing here?",
    tell: "Tell them it's their turn",
    yourTurn: "It's your turn:",
    copied: "A reminder is copied. Paste it into your chat.",
  },
  ru: {
    rules: "Правила",
    links: "Ссылки",
    notify: "Уведомления",
    log: "Журнал",
    messages: "Чат",
    paste: "Вы здесь играете?",
    tell: "Напомнить сопернику о ходе",
    yourTurn: "Ваш ход:",
    copied: "Напоминание скопировано. Вставьте его в чат.",
  },
});

const Rules = onDemand(() => import("../../describe/rules.tsx"));
const Messages = onDemand(() => import("./panels/messages.tsx"));
const PANELS = {
  rules: ({ table }: { table: Table }): ComponentChildren => <Rules type={table.match.type} />,
  links: onDemand(() => import("./panels/links.tsx")),
  notify: onDemand(() => import("./panels/notifications.tsx")),
  log: onDemand(() => import("./panels/log.tsx")),
  paste: onDemand<{ table: Table }>(() => import("../../ui/paste-link.tsx")),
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
  const tool = (name: keyof typeof t, onClick: () => void): ComponentChildren => (
    <button type="button" class={`quiet icon ${name}`} onClick={onClick}>
      {t[name]}
    </button>
  );
  async function tellTheirTurn(): Promise<void> {
    const [text, link] = [`${t.yourTurn} ${titleOf(match.type)}`, watchLink(id)];
    if (!(await share(text, link))) notify((await copy(`${text} ${link}`)) ? t.copied : link);
  }
  const theirTurn = social && seated && match.phase === "playing" && !table.myTurn;
  return (
    <>
      {showsMessages && <Messages table={table} focused={talking.value} />}
      <div class="tools">
        {tool("rules", show("rules"))}
        {tool("links", show("links"))}
        {social &&
          !match.result &&
          Object.keys(secretsOf(id).tokens).length > 0 &&
          tool("notify", show("notify"))}
        {social &&
          seated &&
          !showsMessages &&
          tool("messages", () => {
            talking.value = true;
          })}
        {!isFreeform(match.type) && tool("log", show("log"))}
        {!seated && !match.result && tool("paste", show("paste"))}
        {theirTurn && (
          <Action class="quiet icon tell" run={tellTheirTurn}>
            {t.tell}
          </Action>
        )}
      </div>
      {Panel && open.value && (
        <Dialog title={t[open.value]} onClose={show(null)}>
          <Panel table={table} />
        </Dialog>
      )}
    </>
  );
}
