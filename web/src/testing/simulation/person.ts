import assert from "node:assert/strict";
import { isLapsedOffer, parseLink } from "../../../../packages/match/index.ts";
import type { Program } from "../bundle.ts";
import { Device, type Tab } from "../device.ts";
import { type SiteWorld, sleep } from "../world.ts";
import type { Ledger } from "./ledger.ts";
import { choose, type Offer, offersOn } from "./offers.ts";
import { weather } from "./weather.ts";

const MOST_DEVICES = 2;
const MOST_TABS = 3;
const REOPEN_MS = 5_000;

/** A player or a watcher, with up to two devices, who does whatever their pages offer. */
export class Person {
  readonly devices: Device[] = [];
  /** Every tab that they have opened, with the match that it is at. */
  readonly addresses = new Map<Tab, string>();
  /** Whether they take a seat that is on offer, and where their invitations come from. */
  invitation: ((id: string) => string | undefined) | undefined;

  constructor(
    readonly world: SiteWorld,
    readonly program: Program,
    readonly ledger: Ledger,
  ) {}

  get tabs(): Tab[] {
    return this.devices.flatMap(({ tabs }) => [...tabs]);
  }

  newDevice(): Device {
    const device = new Device(this.world, this.program);
    device.network = this.ledger.watching(device, weather(this.world.chance));
    device.skewMs = this.world.chance.percent(20) ? 600_000 : 0;
    device.lagMs = this.world.chance.pick([5, 50, 200]);
    this.devices.push(device);
    return device;
  }

  /** Like the page, it tries again until the match opens. */
  async go(tab: Tab, id: string, tokens: string[] = []): Promise<void> {
    this.addresses.set(tab, id);
    tab.computerPauseMs = 450;
    while (tab.isOpen && this.addresses.get(tab) === id) {
      try {
        return await tab.visit(id, tokens);
      } catch (error) {
        if (!error.transient && error.name !== "TimeoutError") throw error;
        await sleep(REOPEN_MS);
      }
    }
  }

  /** Does one thing in one of their tabs. */
  step(): void {
    const { chance } = this.world;
    const tab = chance.pick(this.tabs);
    const id = this.addresses.get(tab);
    const commands = tab.table ? offersOn(tab, chance) : [];
    const chosen = choose([...commands, ...this.#errands(tab, id)], chance);
    const [name, , use] = chosen;
    chance.count(name);
    if (!commands.includes(chosen)) return void use();

    const [before, blind] = [tab.table.unsent, tab.table.game.board.rapid];
    const deeds = this.ledger.act(tab, id, use);
    // Keys that run ahead of the draws may be dropped or held, and an undo takes the last of them back.
    assert(deeds.length === 1 || blind || before !== tab.table.unsent, `An offered ${name} did nothing.`);
  }

  /** What a person does besides pressing a button that sends a command. */
  #errands(tab: Tab, id: string): Offer[] {
    const { device, site, table } = tab;
    const reload = (): unknown => [tab.close(), this.go(device.newTab(), id)];
    const errands: Offer[] = [
      ["reload", 1, reload],
      ["wait", 6, () => {}],
    ];
    if (device.tabs.size < MOST_TABS) errands.push(["second tab", 1, () => this.go(device.newTab(), id)]);
    if (device.tabs.size > 1) errands.push(["closed tab", 1, () => tab.close()]);
    if (!table) return errands;

    const { match, seats } = table;
    errands.push(["history", 3, () => table.session.loadHistory().catch(() => {})]);
    if (seats.length > 0) {
      const other = (): Device =>
        this.devices.length < MOST_DEVICES ? this.newDevice() : this.devices.find((any) => any !== device);
      errands.push([
        "second device",
        1,
        () => this.go(other().newTab(), id, site.tokensIn(site.privateLink(id))),
      ]);
    }
    // What the app does by itself after a create or a join, and then the profile's link on another device.
    if (site.toAdopt.value.length > 0)
      errands.push(["adoption", 10, () => site.adoptWaiting().catch(() => {})]);
    if (site.boundSeats(id).length > 0 && this.devices.length < MOST_DEVICES) {
      errands.push([
        "profile link",
        6,
        () => {
          const arrived = this.newDevice().newTab();
          arrived.site.switchProfile(site.profile.value);
          return this.go(arrived, id);
        },
      ]);
    }
    if (seats.length === 0 && this.invitation && match.vacant.length > 0)
      errands.push(["join", 40, () => this.#join(tab)]);
    if (match.result && site.rematchStep(match, null))
      errands.push(["rematch", 20, () => this.#rematch(tab)]);
    return errands;
  }

  async #join(tab: Tab): Promise<void> {
    const { site, table } = tab;
    const invite = this.invitation(table.id);
    const invited =
      invite &&
      (await site.checkInvitation(table.match, invite, new AbortController().signal).catch(() => "invalid"));
    if (typeof invited === "string" || tab.table !== table) return;
    if (typeof site.seatOnOffer(table.match, invited) === "number")
      this.ledger.act(tab, table.id, () => site.join(table.id, { invite }));
  }

  async #rematch(tab: Tab): Promise<void> {
    const { site, table } = tab;
    const { match } = table;
    const offer = await site.latestOffer(match).catch(() => undefined);
    if (offer === undefined || tab.table !== table) return;
    const follow = (link: string): unknown => this.go(tab, parseLink(link).id, site.tokensIn(link));
    const step = site.rematchStep(match, offer);
    if (offer && isLapsedOffer(offer)) this.world.chance.count("second offer");
    if (step === "visit") follow(site.rematchLink(match, offer));
    else if (step)
      this.ledger.act(tab, match.id, () => site.joinRematch(match, offer).then(follow), "rematch");
  }
}
