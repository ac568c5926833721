import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { place } from "../platform/router.ts";
import { Question } from "./question.tsx";

export interface Asked {
  title: string;
  detail: string;
  /** The label of the button that goes ahead. */
  action: string;
  answer(yes: boolean): void;
}

const asked = signal<Asked | null>(null);

// A question is about the page that it was asked on.
place.subscribe(() => asked.peek()?.answer(false));

/** Asks before something that can't be taken back. */
export function confirm(question: Omit<Asked, "answer">): Promise<boolean> {
  asked.value?.answer(false);
  return new Promise((resolve) => {
    function answer(yes: boolean): void {
      resolve(yes);
      if (asked.peek()?.answer === answer) asked.value = null;
    }
    asked.value = { ...question, answer };
  });
}

export function Confirmation(): ComponentChildren {
  return asked.value && <Question {...asked.value} />;
}
