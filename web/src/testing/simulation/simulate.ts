import assert from "node:assert/strict";
import type { World } from "../../../../tests/simulation/world.ts";
import { boardOf } from "../boards.ts";
import type { Program } from "../bundle.ts";
import type { Tab } from "../device.ts";
import { SiteWorld } from "../world.ts";
import { checkDeed, checkPage, checkSeats, readTruth } from "./checks.ts";
import { Ledger } from "./ledger.ts";
import { Person } from "./person.ts";

const STEPS = 30;
/** Long enough to give up on a read that vanished, and to make another. */
const QUIET_MS = 30_000;

function termsFor(chance: World) {
  const rival = chance.pick(["invite", "invite", "open"]);
  const clock = chance.percent(20) ? { secondsPerMove: 15, secondsToJoin: 30 } : undefined;
  const nim = { type: "nim", options: { heaps: [2, 3, 4], first: "random" } };
  const forward = { type: "only-forward", options: { width: 2, height: 8 } };
  return chance.pick([
    ...[nim, nim, nim, forward, forward].map((game) => ({ ...game, clock, seats: ["me", rival] })),
    // An organiser may reissue the seats that others have taken, and an open seat beside an empty one may be left.
    { ...chance.pick([nim, forward]), clock, seats: ["invite", "invite"] },
    { ...chance.pick([nim, forward]), clock, seats: ["invite", "open"] },
    { ...chance.pick([nim, forward]), seats: ["me", "computer:easy"] },
    { ...chance.pick([nim, forward]), seats: ["me", "me"] },
    { type: "2048", options: { size: 3 }, openSeed: false },
    { type: "2048", options: { size: 3 }, openSeed: true },
  ]);
}

/** One storm and the quiet after it. It gives what came up and what was written, or throws, naming the seed. */
export async function simulate(program: Program, seed: number) {
  try {
    return await run(program, new SiteWorld(seed, seed % 4 === 0 ? 0 : 20));
  } catch (cause) {
    throw new Error(`Seed ${seed} failed: ${cause.message}`, { cause });
  }
}

async function run(program: Program, world: SiteWorld) {
  const { chance } = world;
  const ledger = new Ledger();
  const people = [0, 1, 2].map(() => new Person(world, program, ledger));
  const [anna, boris, watcher] = people;
  const tabs = () => people.flatMap((person) => person.tabs);

  const terms = termsFor(chance);
  const host = terms.seats?.[0] === "invite" ? watcher : anna;
  const home = host.newDevice().newTab();
  while (home.site.savedMatches().length === 0) {
    ledger.act(home, home.site.NEW_MATCH, () => home.site.start(terms));
    await home.allSent();
  }
  const [{ id, type }] = home.site.savedMatches();
  const { rules } = boardOf(type);
  // Whoever has lost their seat asks the host, who passes on the invitation that her browser holds.
  const invitationTo = (seat: number) => (match: string) => host.tabs[0].site.secretsOf(match).invites[seat];
  [anna.invitation, boris.invitation] = [invitationTo(1), invitationTo(2)];
  for (const person of people) void person.go(person === host ? home : person.newDevice().newTab(), id);

  const pendingSince = new Map();
  for (let step = 0; step < STEPS; step++) {
    const actor = chance.percent(host === watcher ? 20 : 8) ? watcher : chance.pick([anna, boris]);
    for (let presses = chance.percent(25) ? 3 : 1; presses > 0; presses--) {
      actor.step();
      await world.pass(1 + chance.below(presses > 1 ? 100 : 1_500));
    }
    for (const tab of tabs()) {
      const [oldest] = Object.values(tab.site.unsent.value)[0] ?? [];
      if (pendingSince.get(tab)?.key !== oldest?.key)
        pendingSince.set(tab, { key: oldest?.key, at: Date.now() });
      // Solo moves are held back on purpose, and for two seconds at most.
      const overdue =
        oldest && Date.now() - pendingSince.get(tab).at > (tab.site.isBatched(oldest) ? 3_000 : 1_000);
      assert(!overdue || tab.site.delayed.value, "A page doesn't show what is unsent.");
    }
  }

  chance.stormy = false;
  await world.pass(QUIET_MS);
  const lastOf = (match: string) => world.api.core.matches.remembered(match).match.last;
  const isCalm = ({ table, site }: Tab) =>
    table?.match.last === lastOf(table?.id ?? id) && Object.keys(site.unsent.value).length === 0;
  // The record that calms a page may be a reset, which it then asks about.
  do {
    await world.until(() => tabs().every(isCalm));
    await world.pass(1_000);
    // There is no follower here to write a timeout, which the checks' own read would otherwise bring about.
    for (const { table } of tabs()) if (table) await world.client.match(table.id).read();
  } while (!tabs().every(isCalm));

  for (const person of people) {
    for (const tab of person.addresses.keys())
      for (const { command, refusal } of tab.told)
        if (refusal) ledger.find(command.key).refusal = refusal.code;
  }
  for (const tab of tabs()) await checkPage(world, tab, await readTruth(world, tab.table.id, rules));
  for (const { key } of ledger.accepted) ledger.find(key);
  await checkSeats(world, ledger);
  const truths = new Map();
  for (const deed of ledger.deeds) {
    if (deed.command.action !== "create" && !truths.has(deed.id)) {
      truths.set(deed.id, await readTruth(world, deed.id, rules));
      ledger.acceptBatched(deed.id, truths.get(deed.id));
    }
    checkDeed(deed, ledger, truths.get(deed.id));
    if (deed.refusal) chance.count(deed.refusal);
  }
  const records = [...truths.values()].flatMap((truth) => truth.records);
  for (const { status } of records) chance.count(`record: ${status}`);
  return { tally: chance.tally, records };
}
