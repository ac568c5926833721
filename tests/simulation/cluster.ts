import { type Core, createCore } from "../../packages/core/index.ts";
import { createFollower, type Follower } from "../../packages/follower/follower.ts";
import { Background } from "../../packages/follower/waking/background.ts";
import { StoreUnavailable } from "../../packages/log/errors.ts";
import type { Store } from "../../packages/log/store.ts";
import { games } from "./matches.ts";
import type { World } from "./world.ts";

const SERVERS = 3;
const SKEW_MS = 3_000;
const WRITES = ["append", "put", "putIfAbsent", "delete"];
const NEVER = new Promise<never>(() => {});

interface Server {
  core: Core;
  follower: Follower;
  /** Rejects when the process dies, as its connections would. */
  death: Promise<never>;
  kill(): void;
  /** Ends it as SIGTERM would. */
  stop(): Promise<void>;
}

export interface ClusterOptions {
  /** Each server runs its own follower, as `turnlog serve` does, and its wake-ups die with it. */
  background?: boolean;
}

/** Servers with their own memories and clocks on one store, each behind a connection that can fail. */
export class Cluster {
  /** What webhook receivers have accepted. */
  readonly delivered = [];
  /** Failures that no fault explains. */
  readonly bugs: unknown[] = [];
  readonly #world: World;
  readonly #store: Store;
  readonly #servers: Server[];
  readonly #background: boolean;

  constructor(world: World, store: Store, { background = false }: ClusterOptions = {}) {
    this.#background = background;
    this.#world = world;
    this.#store = store;
    this.#servers = Array.from({ length: store.exclusive ? 1 : SERVERS }, () => this.#boot());
  }

  /** Ends every server at once, and starts others. */
  async restart(how: "kill" | "stop"): Promise<void> {
    await Promise.all([...this.#servers].map((server) => server[how]()));
  }

  /** Kills all but one server, and starts none. */
  shrink(): void {
    for (const server of this.#servers.splice(1)) server.kill();
  }

  /** Sends a request to any server, again and again until an answer or a refusal gets back. */
  async call<Answer>(request: (core: Core) => Promise<Answer>): Promise<Answer> {
    for (;;) {
      await this.#world.pause(60);
      const { core, death } = this.#world.pick(this.#servers);
      try {
        const answer = await Promise.race([request(core), death]);
        if (!this.#world.strikes("lost answer", 4)) return answer;
      } catch (error) {
        if (!(error instanceof StoreUnavailable)) throw error;
      }
    }
  }

  /** Runs a follower's job on any server. False if a fault cut it short. */
  async follow(job: (follower: Follower) => Promise<void>): Promise<boolean> {
    const { follower, death } = this.#world.pick(this.#servers);
    return Promise.race([job(follower), death]).then(
      () => true,
      (error) => this.#note(error),
    );
  }

  #note = (error: unknown): false => {
    if (!(error instanceof StoreUnavailable)) this.bugs.push(error);
    return false;
  };

  async #wake(id: string): Promise<void> {
    const world = this.#world;
    if (world.strikes("lost wake-up", 50)) return;
    await world.pause(world.strikes("late wake-up", 20) ? 20_000 : 300);
    if (world.strikes("doubled wake-up", 20)) void this.follow((follower) => follower.look(id));
    await this.follow((follower) => follower.look(id));
  }

  #boot(): Server {
    const world = this.#world;
    const skew = world.below(2 * SKEW_MS) - SKEW_MS;
    let dead = false;
    let hangUp: (error: Error) => void;
    const death = new Promise<never>((_, reject) => (hangUp = reject));
    death.catch(() => {});

    const kill = () => {
      if (dead) return;
      dead = true;
      hangUp(new StoreUnavailable("The server died."));
      const index = this.#servers.findIndex((server) => server.death === death);
      if (index >= 0) this.#servers[index] = this.#boot();
    };
    const mayDie = () => {
      if (!dead && world.strikes("death", 1)) kill();
    };
    const overNetwork =
      (name: string, operation) =>
      async (...args) => {
        const writes = WRITES.includes(name);
        await world.pause(10);
        await world.untilAwake();
        if (writes) mayDie();
        if (dead) return NEVER;
        if (world.strikes(writes ? "failed write" : "failed read", writes ? 3 : 1))
          throw new StoreUnavailable(name);
        if (name === "append" && world.strikes("write that lands after its failure", 2)) {
          void world.pause(300).then(() => operation(...args));
          throw new StoreUnavailable(name);
        }
        const result = await operation(...args);
        if (result === false && name === "append") world.count("lost race");
        if (writes) mayDie();
        await world.pause(10);
        if (dead) return NEVER;
        if (writes && world.strikes("write reported as failed", 3)) throw new StoreUnavailable(name);
        return result;
      };
    const connect = (table) =>
      Object.fromEntries(
        Object.entries(table).map(([name, operation]) => [name, overNetwork(name, operation)]),
      );

    // The list of matches is the one call that isn't a promise.
    const log = { ...connect(this.#store.log), names: () => this.#store.log.names() };
    const coreOptions = {
      store: { ...this.#store, log, side: connect(this.#store.side) } as Store,
      now: () => world.now + skew,
      games,
      entropy: world.hex,
      outageSeconds: 30,
      pacing: { next: () => world.pause(50).then(() => Number.POSITIVE_INFINITY), end() {} },
      onError: this.#note,
    };
    const send = async ({ url, headers, body }) => {
      await world.pause(200);
      if (dead) return NEVER;
      if (world.strikes("receiver down", 15)) return { status: 503 };
      this.delivered.push({ url, id: headers["webhook-id"], ...JSON.parse(body) });
      return { status: 200 };
    };
    // In the calm, idle loops turn more slowly, which spares most of a run's steps.
    const sleep = (ms: number) => (dead ? NEVER : world.sleep(world.stormy || ms < 1_000 ? ms : 10 * ms));
    const options = { send, sleep, onDeliveryFailure: () => {} };
    const background = this.#background ? new Background(coreOptions, options) : null;
    const core = background?.core ?? createCore({ ...coreOptions, onAppend: (id) => void this.#wake(id) });
    const stop = () => Promise.race([background?.close(), death]).then(kill, kill);
    return { core, follower: createFollower(core, options), death, kill, stop };
  }
}
