import { useEffect } from "preact/hooks";
import { BASE } from "../platform/base.ts";

/** Names the tab. With `calling`, its icon changes too, to be seen among other tabs. */
export function useTitle(title: string, calling = false): void {
  useEffect(() => {
    document.title = `${calling ? "● " : ""}${title} · Turnlog`;
    document
      .querySelector("link[rel=icon]")
      ?.setAttribute("href", `${BASE}/icon${calling ? "-turn" : ""}.svg`);
  }, [title, calling]);
}
