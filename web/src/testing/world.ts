import { setImmediate as drained } from "node:timers/promises";
import { bareApi } from "../../../packages/api/testing/caller.ts";
import { Client } from "../../../packages/client/client.ts";
import { memoryStore } from "../../../packages/log/memory.ts";
import { World } from "../../../tests/simulation/world.ts";
import { Clock } from "./clock.ts";

export const SERVER = "http://turnlog.test";
const LONGEST_WAIT_MS = 600_000;

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** The real API in this process, on a fake clock. The seed decides all chance, the server's and the browsers'. */
export class SiteWorld {
  readonly chance: World;
  readonly api: ReturnType<typeof bareApi>;
  /** Reaches the server at once and without fail. */
  readonly client: Client;
  readonly fetch = async (url, init) => this.api.app.request(url, init);
  readonly #clock: Clock;
  #games: ReturnType<Client["games"]> | undefined;

  /** With a `maxWait` of 0 the server holds no poll, like Lambda. */
  constructor(seed = 1, maxWait = 20, games = []) {
    this.chance = new World(seed);
    this.#clock = new Clock(this.chance.now);
    const referee = {
      games,
      store: { ...memoryStore(), exclusive: true },
      now: () => Date.now(),
      entropy: this.chance.hex,
      // Each real slice would cost a tick of the fake clock, and so time a request out on a slow machine.
      pacing: { next: async () => Number.POSITIVE_INFINITY, end() {} },
    };
    this.api = bareApi(referee, { maxWait, originOf: () => SERVER, allowWebhookHosts: ["127.0.0.1"] });
    this.client = new Client(SERVER, { fetch: this.fetch });
  }

  games() {
    this.#games ??= this.client.games();
    return this.#games;
  }

  /** Lets time pass, one timer at a time, until something holds. */
  async until(holds: () => unknown): Promise<void> {
    const end = Date.now() + LONGEST_WAIT_MS;
    for (await drained(); !holds(); await drained()) {
      if (Date.now() > end) throw new Error(`It never came to hold: ${holds}`);
      this.#clock.tick();
    }
  }

  async finish<Value>(work: Promise<Value>): Promise<Value> {
    let done = false;
    const stop = () => (done = true);
    work.then(stop, stop);
    await this.until(() => done);
    return work;
  }

  pass(ms: number): Promise<void> {
    return this.finish(sleep(ms));
  }
}
