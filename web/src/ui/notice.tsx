import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { describeLoss } from "../describe/losses.ts";
import { explain } from "../platform/problems.ts";
import { isLasting, losses } from "../play/losses.ts";
import { markRead } from "../saved/unsent.ts";
import { useWhileShown } from "./repeat.ts";
import { Connection } from "./sending.tsx";

const SHOWN_MS = 7_000;

const notice = signal<{ text: string } | null>(null);

/** A modal dialog covers the page's notice, so it shows its own. */
export const openDialogs = signal(0);

export function notify(text: string): void {
  notice.value = { text };
}

export function report(error: unknown): void {
  notify(explain(error));
}

export function Notice(): ComponentChildren {
  const brief = losses.value.filter((loss) => !isLasting(loss));
  const texts = [...brief.map(describeLoss), ...(notice.value ? [notice.value.text] : [])];
  // Its time runs only while someone can see it.
  useWhileShown(
    (signal) => {
      const timer = setTimeout(() => {
        notice.value = null;
        for (const { command } of brief) markRead(command.key);
      }, SHOWN_MS);
      signal.addEventListener("abort", () => clearTimeout(timer));
    },
    [notice.value, brief.length],
  );
  return (
    <>
      <Connection />
      <div class="notice" role="alert">
        {texts.length > 0 && <p>{[...new Set(texts)].join(" ")}</p>}
      </div>
    </>
  );
}
