import type { Runtime } from "../../../machine/index.ts";
import { calendarOf, deadlineOf, type Match, whenRunning } from "../../../match/index.ts";
import { retryAt } from "../../due.ts";
import { mailboxOf } from "../mail/address.ts";
import { holdBack } from "../mail/held.ts";
import type { Notice } from "../notices.ts";
import { HOUR_MS, periodEnd, type Quota, takeShare } from "../quota.ts";
import type { Subscription } from "../subscriptions.ts";
import { notePlace } from "./rows.ts";

export const RATIONS = {
  /** Mails of turns, fixtures, reminders and results. */
  mail: { most: 10, periodMs: HOUR_MS },
  /** Mails that another player can bring about at will. */
  talk: { most: 4, periodMs: HOUR_MS },
  /** Challenges by chat or push: a league may bring hundreds at once. */
  challenges: { most: 10, periodMs: HOUR_MS },
  /** News of being entered in a league, which its host can bring about at will. */
  entries: { most: 4, periodMs: HOUR_MS },
} satisfies Record<string, Quota>;

const TALK: Notice["type"][] = ["message", "undo-request", "tie-offer", "rematch"];
/** What is held back goes out with three quarters of its time left. */
const SHARE_WAITED = 1 / 4;
/** A turn that is played sooner than this needed no mail. */
const SHORTEST_WAIT_MS = 60_000;
/** Anyone can send a challenge with a short deadline, so those bring a digest only this often. */
const CHALLENGE_DIGESTS: Quota = { most: 1, periodMs: HOUR_MS / 6 };

interface Telling {
  notice: Notice;
  match: Match;
  /** The same for every try. */
  ticket: string;
}

/** False if a person has had enough for now. Mail is then gathered into a digest, and a chat gets one summary. */
export async function withinRation(
  core: Runtime,
  subscription: Subscription,
  telling: Telling,
): Promise<boolean> {
  const { id, match: profile, target } = subscription;
  if (target.format === "email") return withinMailRation(core, subscription, telling);
  if (target.format === "webhook" || telling.notice.type !== "challenge") return true;
  const { side } = core.store;
  const share = { name: `${profile} ${id}`, ticket: telling.ticket, now: core.now() };
  if (await takeShare(side, RATIONS.challenges, share)) return true;
  const at = periodEnd(RATIONS.challenges, share.now);
  await retryAt(side, at, profile);
  await side.put(...notePlace(subscription, "summary"), { at });
  return false;
}

/** What is over it is dropped, since the league's fixtures will tell of it anyway. */
export async function withinEntryRation(
  core: Runtime,
  { id, match: profile, target }: Subscription,
  ticket: string,
): Promise<boolean> {
  const share = { name: `entries ${profile} ${id}`, ticket, now: core.now() };
  return target.format === "webhook" || takeShare(core.store.side, RATIONS.entries, share);
}

async function withinMailRation(
  core: Runtime,
  to: Subscription,
  { notice, match, ticket }: Telling,
): Promise<boolean> {
  const [{ side }, now] = [core.store, core.now()];
  const isChallenge = notice.type === "challenge" && !match.league;
  const kind = isChallenge || TALK.includes(notice.type) ? "talk" : "mail";
  const name = `${kind} ${to.match} ${mailboxOf(to.target.url)}`;
  if (notice.type === "greeting" || (await takeShare(side, RATIONS[kind], { name, ticket, now })))
    return true;

  const isTimed = notice.type === "turn" || notice.type === "reminder";
  const deadline = isTimed ? deadlineOf(match, notice.player) : notice.type === "challenge" && match.deadline;
  const wait = deadline ? Math.max(SHORTEST_WAIT_MS, (Date.parse(deadline) - now) * SHARE_WAITED) : HOUR_MS;
  const earliest = isChallenge ? periodEnd(CHALLENGE_DIGESTS, now) : now;
  const latest = Math.min(periodEnd(RATIONS[kind], now), Math.max(earliest, Math.ceil(now + wait)));
  const isOnDayOff = notice.type === "reminder" && whenRunning(calendarOf(match.clock), latest) > latest;
  const at = isOnDayOff ? now : latest;
  const number = notice.type === "reminder" ? notice.turn : notice.record.number;
  await holdBack(side, to, { match: match.id, type: notice.type, player: notice.player, number, at });
  return false;
}

/** When the latest summary is or was due, or 0. */
export async function summaryDue({ store: { side } }: Runtime, subscription: Subscription): Promise<number> {
  return Number((await side.get(...notePlace(subscription, "summary")))?.at ?? 0);
}
