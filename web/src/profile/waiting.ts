// The matches in which someone waits for this player, on whatever page they are.

import { place } from "../platform/router.ts";
import { isBetweenPeople } from "../play/people.ts";
import { awaitsMe, refreshMatches, remarks, type Summary } from "../saved/listing.ts";
import { copyRevision } from "../saved/matches.ts";
import { liveKey, profile } from "../saved/profile.ts";
import { unsent } from "../saved/unsent.ts";
import { waitingCount } from "../ui/title.ts";
import { yourMatches } from "./entries.ts";
import { lastList, readList } from "./list.ts";

const COUNT_EVERY_MS = 120_000;
const PAUSE_MS = 250;
const PATIENCE_MS = 10_000;

let isKept = false;

/** The most urgent first. One whose move is on its way has been answered. */
export function waiting(): Summary[] {
  copyRevision.value;
  const isAnswered = ({ id }: Summary): boolean =>
    !!unsent.value[id]?.some(({ action }) => action === "move");
  return yourMatches().filter((match) => awaitsMe(match) && isBetweenPeople(match) && !isAnswered(match));
}

/** Asks the server. Offline, the last answers stand. */
export async function recount(closed: AbortSignal): Promise<void> {
  if (liveKey()) await readList({ signal: closed }).catch(() => {});
  await refreshMatches(yourMatches(), closed);
}

/** Keeps the count in the tab's title and on an installed site's badge, from now on. */
export function keepCount(): void {
  if (isKept) return;
  isKept = true;
  // Counting reads every saved match, so it waits for a pause in play.
  let timer: ReturnType<typeof setTimeout>;
  for (const source of [copyRevision, unsent, lastList, remarks, profile]) {
    source.subscribe(() => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        waitingCount.value = waiting().length;
      }, PAUSE_MS);
    });
  }
  waitingCount.subscribe((count) => void navigator.setAppBadge?.(count).catch(() => {}));
  // The title of a hidden tab is the one that gets looked at. Tabs share the list, so one of them asks for all.
  const recountNow = (): void => void recount(AbortSignal.timeout(PATIENCE_MS));
  function recountIfOld(): void {
    const isOld = Math.abs(Date.now() - (lastList.peek().at ?? 0)) >= COUNT_EVERY_MS - PATIENCE_MS;
    if (isOld || !liveKey()) recountNow();
  }
  // An offer that is declined leaves no copy here to say so.
  let wasDeclining = false;
  unsent.subscribe((byMatch) => {
    const isDeclining = Object.values(byMatch)
      .flat()
      .some((command) => command.action === "resign" && command.byKey);
    if (wasDeclining && !isDeclining && place.peek().path !== "/") recountNow();
    wasDeclining = isDeclining;
  });
  setInterval(recountIfOld, COUNT_EVERY_MS);
  if (liveKey() && place.peek().path !== "/") recountIfOld();
}
