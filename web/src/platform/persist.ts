import { load, save } from "./storage.ts";

/** Chrome may grant later what it refuses now, and Firefox puts each request to the reader. */
const ASK_EVERY_MS = 7 * 86_400_000;

/** Asks the browser not to erase the site's storage when it is short of room, or after some days without a visit. */
export function askToPersist(): void {
  if (Date.now() - (load<number>("persist-asked") ?? 0) < ASK_EVERY_MS) return;
  save("persist-asked", Date.now());
  // There is none over plain HTTP.
  navigator.storage?.persist?.().catch(() => {});
}
