import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { LIMITS, nameInWords } from "../../../../../packages/match/index.ts";
import { nameOf, say } from "../../../describe/wording.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { formerAuthors } from "../../../play/authors.ts";
import type { Table } from "../../../play/table.ts";
import { keepNotes, secretsOf } from "../../../saved/matches.ts";
import { Action, Form } from "../../../ui/action.tsx";
import { words } from "../../../ui/sending.tsx";

const t = wordsOf("matchMessages");

export default function Messages({ table, focused }: { table: Table; focused: boolean }): ComponentChildren {
  const { id, match, seats, session } = table;
  const draft = useSignal("");
  const list = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const messages = session.records.value.filter((record) => record.status === "message");
  const former = formerAuthors(session.records.value);
  const missing = messages.length < (match.counts.message ?? 0) || [...former.values()].includes(undefined);
  useEffect(() => {
    if (missing) session.loadHistory().catch(() => {});
  }, [missing, session.connected.value]);
  // A poll can bring a message's record before its own answer does.
  const unsent = table.unsent
    .filter((command) => command.action === "message")
    .filter(
      ({ after, player, text }) =>
        !messages.some(
          (record) => record.number > after && record.player === player && record.payload.text === text,
        ),
    );
  useEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [messages.length, unsent.length]);

  const newest = messages.findLast(({ player }) => !seats.includes(player));
  const unread = seats.length > 0 && newest && newest.number > (secretsOf(id).messageSeen ?? 0);
  useEffect(() => {
    if (!unread || !list.current) return;
    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.some(({ intersectionRatio }) => intersectionRatio > 0.9))
          keepNotes(id, { messageSeen: newest.number });
      },
      { threshold: 0.95 },
    );
    observer.observe(list.current);
    return () => observer.disconnect();
  }, [unread, newest]);
  useEffect(() => {
    if (seats.length > 0 && !unread && !missing) keepNotes(id, { messagesRead: messages.length });
  }, [unread, missing, messages.length]);
  useEffect(() => {
    if (focused) field.current?.focus();
  }, []);

  function send(): void {
    if (!draft.value.trim()) return;
    table.send({ action: "message", text: draft.value.trim() });
    draft.value = "";
  }
  const line = (key: number | string, player: number, text: string, remark?: string): ComponentChildren => (
    <p key={key}>
      {typeof key === "number" && former.has(key) ? (
        <span class="muted">
          <bdi>{nameInWords(former.get(key) ?? "", say)}</bdi> ({t("former")})
        </span>
      ) : (
        <b class={`seat-${player}`}>
          <bdi>{nameOf(match, player)}</bdi>
        </b>
      )}{" "}
      <bdi>{text}</bdi>
      {remark && <small class="muted"> {remark}…</small>}
    </p>
  );
  return (
    <section class="sheet stack messages">
      <h2>{t("title")}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={list} role="log" aria-label={t("title")} tabIndex={0}>
        {messages.map(({ number, player, payload }) => line(number, player, payload.text))}
        {unsent.map(({ key, player, text }) => line(key, player, text, words("sending")))}
      </div>
      {unread && (
        <Action
          class="unread primary icon messages"
          label={t("unread")}
          run={() => list.current?.scrollIntoView({ block: "center" })}
        />
      )}
      {table.allows("message") && (
        <Form class="inline-form" run={send}>
          <label class="field">
            <span>{t("write")}</span>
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
          <button type="submit" class="icon tell" aria-label={t("send")} />
        </Form>
      )}
    </section>
  );
}
