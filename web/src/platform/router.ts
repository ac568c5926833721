import { signal } from "@preact/signals";
import { options } from "preact";
import { BASE } from "./base.ts";

/** Addresses on this origin that the browser must load itself. */
const NOT_A_PAGE = /^\/(api\/|reference)/;

// Paths in the site's code start at the site, wherever it is served.
const pathOf = ({ pathname }: { pathname: string }): string =>
  pathname.replace(BASE, "").replace(/\/+$/, "") || "/";
const served = (address: string): string => (address[0] === "/" ? BASE + address : address);

/** `followed` is false after Back and Forward, where the scroll is restored. */
export const place = signal({ path: pathOf(location), followed: false });

/** By then a page has loaded all that it will. */
const RESTORE_MS = 10_000;
let restoring: AbortController | undefined;

/** The browser gives up while the page is still too short, so this follows it as it grows, until the reader takes over. */
function restoreScroll(top: number): void {
  const wanted = new AbortController();
  const observer = new ResizeObserver(() => scrollTo(0, top));
  observer.observe(document.body);
  wanted.signal.addEventListener("abort", () => observer.disconnect());
  for (const type of ["wheel", "pointerdown", "keydown"])
    addEventListener(type, () => wanted.abort(), wanted);
  setTimeout(() => wanted.abort(), RESTORE_MS);
  restoring = wanted;
  history.replaceState(null, "");
}

export function navigate(address: string): void {
  restoring?.abort();
  history.replaceState({ scrollY: globalThis.scrollY }, "");
  history.pushState(null, "", served(address));
  place.value = { path: pathOf(location), followed: true };
}

/** Opens the site's own links with no page load, and puts the site's path before each `<a href="/…">`. */
export function followLinks(): void {
  options.vnode = ({ type, props }): void => {
    const link = props as { href?: string };
    if (type === "a" && link.href) link.href = served(link.href);
  };
  addEventListener("popstate", ({ state }) => {
    restoring?.abort();
    if (state?.scrollY) restoreScroll(state.scrollY);
    place.value = { path: pathOf(location), followed: false };
  });
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    if (link.origin !== location.origin || link.target || link.download || NOT_A_PAGE.test(pathOf(link)))
      return;
    event.preventDefault();
    navigate(link.href);
  });
}
