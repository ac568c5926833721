import { signal } from "@preact/signals";

/** Addresses on this origin that the browser must load itself. */
const NOT_A_PAGE = /^\/(api\/|reference)/;

const here = (): string => location.pathname.replace(/(.)\/+$/, "$1");

/** `followed` is false after Back and Forward, where the browser restores the scroll. */
export const place = signal({ path: here(), followed: false });

export function navigate(address: string): void {
  history.pushState(null, "", address);
  place.value = { path: here(), followed: true };
}

/** Opens the site's own links with no page load. */
export function followLinks(): void {
  addEventListener("popstate", () => {
    place.value = { path: here(), followed: false };
  });
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    if (link.origin !== location.origin || link.target || link.download || NOT_A_PAGE.test(link.pathname))
      return;
    event.preventDefault();
    navigate(link.href);
  });
}
