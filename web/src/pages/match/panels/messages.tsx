import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { LIMITS } from "../../../../../packages/match/index.ts";
import { nameOf } from "../../../describe/wording.ts";
import { translated } from "../../../platform/i18n.ts";
import type { Table } from "../../../play/table.ts";
import { Form } from "../../../ui/action.tsx";

const t = translated({
  en: { title: "Messages", write: "Watchers can read your message", send: "Send" },
  ru: { title: "Сообщения", write: "Сообщение увидят и зрители", send: "Отправить" },
});

export default function Messages({ table, focused }: { table: Table; focused: boolean }): ComponentChildren {
  const { match, seats, session } = table;
  const draft = useSignal("");
  const list = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const messages = session.records.value.filter((record) => record.status === "message");
  const missing = messages.length < (match.counts.message ?? 0);
  useEffect(() => {
    if (missing) session.loadHistory().catch(() => {});
  }, [missing, session.connected.value]);
  useEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [messages.length]);
  useEffect(() => {
    if (focused) field.current?.focus();
  }, []);

  async function send(): Promise<void> {
    const text = draft.value;
    if (!text.trim()) return;
    await table.command((api) => api.message(text));
    if (draft.value === text) draft.value = "";
  }
  return (
    <section class="sheet stack messages">
      <h2>{t.title}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={list} role="log" aria-label={t.title} tabIndex={0}>
        {messages.map(({ number, player, payload }) => (
          <p key={number}>
            <b class={`seat-${player}`}>
              <bdi>{nameOf(match, player)}</bdi>
            </b>{" "}
            <bdi>{payload.text}</bdi>
          </p>
        ))}
      </div>
      {seats.length > 0 && (
        <Form class="inline-form" run={send}>
          <label class="field">
            <span>{t.write}</span>
            <input
              ref={field}
              autocomplete="off"
              maxLength={LIMITS.messageLength}
              value={draft.value}
              onInput={({ currentTarget }) => {
                draft.value = currentTarget.value;
              }}
            />
          </label>
          <button type="submit" class="icon tell" aria-label={t.send} />
        </Form>
      )}
    </section>
  );
}
