import type { Tab } from "./device.ts";

/**
 * `localStorage` as Chromium has it. A tab reads and writes a copy of its own, and hears of the others' writes a
 * moment later, in order. So two tabs can each read a key, change it and write over the other's change.
 */
export class TabStorage {
  /** The writes of other tabs that have yet to arrive, each with the value that this tab sees until then. */
  readonly #coming: { key: string; seen: string | null; overwritten?: true }[] = [];
  #lastArrival = 0;

  constructor(
    readonly tab: Tab,
    readonly events: EventTarget,
  ) {}

  get api(): object {
    const methods = {
      getItem: (key: string) => this.#read(key),
      setItem: (key: string, value: string) => this.#write(key, value),
      removeItem: (key: string) => this.#write(key, null),
    };
    const keys = () => new Set([...this.tab.device.stored.keys(), ...this.#coming.map(({ key }) => key)]);
    return new Proxy(methods, {
      ownKeys: () => [...keys()].filter((key) => this.#read(key) !== null),
      getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
    });
  }

  #read(key: string): string | null {
    const late =
      this.tab.device.lagMs && this.#coming.find((write) => write.key === key && !write.overwritten);
    return late ? late.seen : (this.tab.device.stored.get(key) ?? null);
  }

  #write(key: string, newValue: string | null): void {
    const { stored, tabs } = this.tab.device;
    if (this.tab.device.isFull && newValue !== null) throw new DOMException("Full", "QuotaExceededError");
    if (!this.tab.isOpen || this.#read(key) === newValue) return;
    const seen = stored.get(key) ?? null;
    for (const write of this.#coming) if (write.key === key) write.overwritten = true;
    if (newValue === null) stored.delete(key);
    else stored.set(key, newValue);
    for (const tab of tabs) if (tab !== this.tab) tab.storage.#hear(key, seen, newValue);
  }

  #hear(key: string, seen: string | null, newValue: string | null): void {
    const { lagMs, world } = this.tab.device;
    this.#coming.push({ key, seen });
    this.#lastArrival = Math.max(this.#lastArrival, Date.now() + (lagMs && world.chance.below(lagMs)));
    setTimeout(() => {
      this.#coming.shift();
      if (this.tab.isOpen) this.events.dispatchEvent(Object.assign(new Event("storage"), { key, newValue }));
    }, this.#lastArrival - Date.now());
  }
}
