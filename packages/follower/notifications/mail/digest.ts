import type { Core } from "../../../core/index.ts";
import { hashText } from "../../../machine/index.ts";
import { makeLink } from "../../../match/index.ts";
import { awaitedMatches, listedMatchOf, type StoredProfile } from "../../../profiles/index.ts";
import { passOver, recordsAfter, type Snapshot } from "../../../referee/index.ts";
import { compose, messageId } from "../compose.ts";
import type { Step } from "../feed.ts";
import type { News } from "../notices.ts";
import type { Outgoing } from "../outgoing.ts";
import type { Stored } from "../subscriptions.ts";
import { turnGivenAt } from "../turns.ts";
import { type DigestEntry, digestWording } from "../wording.ts";
import { dropHeld, type Held, type HeldRow, listHeld } from "./held.ts";

/** What is held back for more matches than this goes in a further mail. */
const MOST_MATCHES = 200;
const MOST_MESSAGES = 10;
/** These hold only while the match waits for the profile. */
const CALLS: Held["type"][] = ["turn", "reminder", "challenge", "undo-request", "tie-offer"];

/** Once anything that was held back is due: one mail with all of it, and with every match that waits. */
export async function nextDigest(core: Core, profile: StoredProfile, twins: Stored[]): Promise<Step | null> {
  const [{ side }, now] = [core.store, core.now()];
  const all = (await Promise.all(twins.map((twin) => listHeld(side, twin))))
    .flat()
    .sort((a, b) => a.at - b.at);
  if (!all.some(({ at }) => at <= now)) return null;
  const ids = new Set([...new Set(all.map(({ match }) => match))].slice(0, MOST_MATCHES));
  let spent = all.filter(({ match }) => ids.has(match));

  async function request(to: Stored): Promise<Outgoing | null> {
    const held = await stillTrue(core, profile, spent);
    if (!held.some(({ at }) => at <= now)) {
      spent = spent.filter((row) => !held.includes(row));
      return null;
    }
    for (const { id } of await awaitedMatches(side, profile.id)) if (ids.size < MOST_MATCHES) ids.add(id);
    const entries: DigestEntry[] = [];
    for (const id of ids) {
      const own = held.filter(({ match }) => match === id);
      const entry = await entryOf(core, profile, id, own);
      if (entry) entries.push({ ...entry, link: makeLink({ server: to.origin, id }) });
    }
    const due = ({ waiting }: DigestEntry): number =>
      waiting ? Date.parse(waiting.deadline ?? "9998") : Date.parse("9999");
    entries.sort((a, b) => due(a) - due(b));
    return compose(core, to, {
      id: messageId(hashText(held.map(({ place }) => place).join()), to, 0, "digest"),
      link: `${to.origin}/`,
      tag: "digest",
      words: (quote) => digestWording(entries, to, quote),
    });
  }

  return { request, done: { summarized: now }, after: () => dropHeld(side, spent) };
}

async function stillTrue(core: Core, profile: StoredProfile, rows: HeldRow[]): Promise<HeldRow[]> {
  const snapshots = new Map<string, Snapshot | null>();
  const kept: HeldRow[] = [];
  for (const row of rows) {
    const { match, type, player, number } = row;
    if (!snapshots.has(match)) snapshots.set(match, await core.matches.load(match).catch(passOver));
    const snapshot = snapshots.get(match);
    if (!snapshot || (CALLS.includes(type) && !listedMatchOf(snapshot, profile)?.awaited)) continue;
    const isPlayed =
      (type === "turn" || type === "reminder") && (await turnGivenAt(core, snapshot, player)) > number;
    if (!isPlayed) kept.push(row);
  }
  return kept;
}

async function entryOf(
  core: Core,
  profile: StoredProfile,
  id: string,
  held: Held[],
): Promise<Omit<DigestEntry, "link"> | null> {
  const snapshot = await core.matches.load(id).catch(passOver);
  if (!snapshot) return null;
  const listed = listedMatchOf(snapshot, profile);
  const told = held.filter(({ type }) => !CALLS.includes(type)).sort((a, b) => a.number - b.number);
  const earlier = told.filter(({ type }) => type === "message").slice(0, -MOST_MESSAGES);
  const news: News[] = [];
  for (const { type, player, number } of told.filter((one) => !earlier.includes(one))) {
    const { value: record } = await recordsAfter(core, snapshot, number - 1).next();
    if (record && type !== "reminder") news.push({ type, player, record });
  }
  const waiting = listed?.awaited ? listed : null;
  return waiting || news.length > 0 ? { snapshot, waiting, news, earlier: earlier.length } : null;
}
