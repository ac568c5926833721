import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { explain } from "../platform/problems.ts";
import { Connection } from "./sending.tsx";

const SHOWN_MS = 7_000;

const notice = signal("");
let timer: ReturnType<typeof setTimeout>;

/** A modal dialog covers the page's notice, so it shows its own. */
export const openDialogs = signal(0);

export function notify(text: string): void {
  notice.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    notice.value = "";
  }, SHOWN_MS);
}

export async function report(error: unknown): Promise<void> {
  notify(await explain(error));
}

export function Notice(): ComponentChildren {
  return (
    <>
      <Connection />
      <div class="notice" role="alert">
        {notice.value && <p>{notice.value}</p>}
      </div>
    </>
  );
}
