import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { translated } from "../platform/i18n.ts";
import { place } from "../platform/router.ts";
import { Dialog } from "./dialog.tsx";

const t = translated({ en: { no: "No, go back" }, ru: { no: "Нет, назад" } });

interface Question {
  title: string;
  detail: string;
  /** The label of the button that goes ahead. */
  action: string;
}

const asked = signal<(Question & { resolve(yes: boolean): void }) | null>(null);

// A question is about the page that it was asked on.
place.subscribe(() => {
  asked.peek()?.resolve(false);
  asked.value = null;
});

/** Asks before something that can't be taken back. */
export function confirm(question: Question): Promise<boolean> {
  asked.value?.resolve(false);
  return new Promise((resolve) => {
    asked.value = { ...question, resolve };
  });
}

export function Confirmation(): ComponentChildren {
  const question = asked.value;
  if (!question) return null;
  const answer = (yes: boolean) => (): void => {
    question.resolve(yes);
    if (asked.value === question) asked.value = null;
  };
  return (
    <Dialog title={question.title} onClose={answer(false)}>
      <p>{question.detail}</p>
      <div class="row end">
        <button type="button" onClick={answer(false)}>
          {t.no}
        </button>
        <button type="button" class="danger" onClick={answer(true)}>
          {question.action}
        </button>
      </div>
    </Dialog>
  );
}
