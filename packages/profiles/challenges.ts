import { hashText } from "../machine/index.ts";
import { invalid, LIMITS, Refusal } from "../match/index.ts";
import type { Snapshot } from "../referee/index.ts";
import { challengeTo, passOver } from "../referee/index.ts";
import { findProfile } from "./fate.ts";
import type { ProfileLists } from "./list/read.ts";
import { CHALLENGES_PREFIX, LIST_PREFIX, placesIn } from "./list/rows.ts";
import type { StoredProfile } from "./profile.ts";

/** With 16 bits, few networks or senders are taken for one another, and none can be told from it. */
const DIGITS = 4;
/** How far back in their lists two profiles are looked for at one table. */
const ACQUAINTED_WITHIN = 1_000;

/** Who sends a challenge. */
export interface Challenger {
  /** Stands for its network, and then for itself. */
  mark: string;
  profile: StoredProfile | undefined;
}

/** Without a profile, a sender is known by its network. */
export function challengerOf(profile: StoredProfile | undefined, network: string): Challenger {
  return {
    mark: [network, profile?.id ?? ""].map((name) => hashText(name).slice(0, DIGITS)).join(""),
    profile,
  };
}

/** Refuses a challenge that would crowd out others. Rows lag the logs, so a burst across servers may pass a limit. */
export async function checkChallenge(
  core: ProfileLists,
  sender: Challenger,
  id: string,
  path: string,
): Promise<void> {
  const target = await findProfile(core, id);
  if (!target) throw invalid({ path, message: "There is no such profile here" });
  if (await hasMostFrom(core, target, sender)) {
    const detail = `That profile has ${LIMITS.openChallengesPerSender} of your challenges to answer. Wait for it, or cancel one.`;
    throw new Refusal("limit-reached", detail);
  }
  const open = await core.store.side.list(CHALLENGES_PREFIX + target.id, {
    limit: LIMITS.openChallengesPerProfile,
  });
  const fromNetwork = open.filter(({ key }) => key.startsWith(sender.mark.slice(0, DIGITS)));
  const hasRoom =
    open.length < LIMITS.openChallengesPerProfile && fromNetwork.length < LIMITS.openChallengesPerAddress;
  if (hasRoom || (sender.profile && (await havePlayed(core, target, sender.profile)))) return;
  throw new Refusal(
    "limit-reached",
    "That profile has too many challenges to answer. Try again when it has fewer.",
  );
}

async function hasMostFrom(
  core: ProfileLists,
  target: StoredProfile,
  { mark }: Challenger,
): Promise<boolean> {
  const rows = await core.store.side.list(CHALLENGES_PREFIX + target.id, {
    after: `${mark}#`,
    before: `${mark}$`,
  });
  const ids = new Set([
    ...rows.map(({ value }) => String(value.match)),
    ...core.listMemory.changed(target.id),
  ]);
  if (ids.size < LIMITS.openChallengesPerSender) return false;
  const isOpen = (snapshot: Snapshot | null | undefined): boolean =>
    snapshot?.vault.challenger === mark && !snapshot.match.result && challengeTo(snapshot, target) !== null;
  let open = 0;
  for (const id of ids) {
    // A challenge that has been answered stays so, and one that hasn't may have been on another server.
    const known = core.matches.remembered(id);
    if ((!known || isOpen(known)) && isOpen(await core.matches.load(id).catch(passOver))) open++;
  }
  return open >= LIMITS.openChallengesPerSender;
}

/** Strangers can fill a list with new profiles, but can't then keep out someone whom its owner has sat down with. */
async function havePlayed(
  { store }: ProfileLists,
  target: StoredProfile,
  sender: StoredProfile,
): Promise<boolean> {
  const taken = async ({ id }: StoredProfile): Promise<string[]> =>
    placesIn(await store.side.list(LIST_PREFIX + id, { limit: ACQUAINTED_WITHIN })).flatMap((place) =>
      place.listed?.invited ? [] : place.id,
    );
  const [theirs, own] = [new Set(await taken(target)), await taken(sender)];
  return own.some((id) => theirs.has(id));
}
