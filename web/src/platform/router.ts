import { signal } from "@preact/signals";
import { options } from "preact";
import { BASE } from "./base.ts";

/** Addresses on this origin that the browser must load itself. */
const NOT_A_PAGE = /^\/(api\/|reference)/;

// Paths in the site's code start at the site, wherever it is served.
const pathOf = ({ pathname }: { pathname: string }): string =>
  pathname.replace(BASE, "").replace(/\/+$/, "") || "/";
const served = (address: string): string => (address[0] === "/" ? BASE + address : address);

/** `followed` is false after Back and Forward, where the browser restores the scroll. */
export const place = signal({ path: pathOf(location), followed: false });

export function navigate(address: string): void {
  history.pushState(null, "", served(address));
  place.value = { path: pathOf(location), followed: true };
}

/** Opens the site's own links with no page load, and puts the site's path before each `<a href="/…">`. */
export function followLinks(): void {
  options.vnode = ({ type, props }): void => {
    const link = props as { href?: string };
    if (type === "a" && link.href) link.href = served(link.href);
  };
  addEventListener("popstate", () => {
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
