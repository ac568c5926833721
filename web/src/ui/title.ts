import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { BASE } from "../platform/base.ts";

/** How many matches wait for the player. */
export const waitingCount = signal(0);

/** Names the tab. With `calling`, its icon changes too, to be seen among other tabs. */
export function useTitle(title: string, calling = false): void {
  useEffect(() => {
    document
      .querySelector("link[rel=icon]")
      ?.setAttribute("href", `${BASE}/icon${calling ? "-turn" : ""}.svg`);
    return waitingCount.subscribe((count) => {
      document.title = `${calling ? "● " : ""}${count > 0 ? `(${count}) ` : ""}${title} · Turnlog`;
    });
  }, [title, calling]);
}
