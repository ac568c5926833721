// The match that someone set out from to sign in. It is stored, since a mail's link opens in another tab.

import { place } from "../platform/router.ts";
import { load, save } from "../platform/storage.ts";

const KEY = "way-back";
/** Longer than a mail's link lasts. */
const KEPT_MS = 3_600_000;

export function noteWayBack(): void {
  const { path } = place.peek();
  if (path.startsWith("/m/")) save(KEY, { path, at: Date.now() });
}

/** Where to go once signed in. It serves once. */
export function takeWayBack(): string {
  const noted = load<{ path: string; at: number }>(KEY);
  save(KEY, undefined);
  return noted && Date.now() - noted.at < KEPT_MS ? noted.path : "/";
}
