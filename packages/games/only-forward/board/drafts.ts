import { load, save } from "../../../../web/src/platform/storage.ts";

const KEY = "only-forward-drafts";
/** Nothing says when a draft is done with, so the oldest give way. */
const MOST_KEPT = 10;

type Drafts = [owner: string, rows: number[]][];

/** The page's address names the match. */
function ownerOf(seat: number): string {
  return `${location.pathname} ${seat}`;
}

/** The placement that this seat was arranging when the page was last open. */
export function loadDraft(seat: number): number[] | undefined {
  return new Map(load<Drafts>(KEY)).get(ownerOf(seat));
}

export function saveDraft(seat: number, rows: number[]): void {
  const others = (load<Drafts>(KEY) ?? []).filter(([owner]) => owner !== ownerOf(seat));
  save(KEY, [[ownerOf(seat), rows], ...others].slice(0, MOST_KEPT));
}
