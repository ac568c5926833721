import { createFollower, type Follower } from "../../packages/follower/follower.ts";
import { StoreUnavailable } from "../../packages/log/errors.ts";
import type { Store } from "../../packages/log/store.ts";
import { createReferee, type Referee } from "../../packages/referee/referee.ts";
import type { World } from "./world.ts";

const SERVERS = 3;
const SKEW_MS = 3_000;
const WRITES = ["append", "put", "putIfAbsent", "delete"];
const NEVER = new Promise<never>(() => {});

interface Server {
  referee: Referee;
  follower: Follower;
  /** Rejects when the process dies, as its connections would. */
  death: Promise<never>;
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

  constructor(world: World, store: Store) {
    this.#world = world;
    this.#store = store;
    this.#servers = Array.from({ length: SERVERS }, (_, index) => this.#boot(index));
  }

  /** Sends a request to any server, again and again until an answer or a refusal gets back. */
  async call<Answer>(request: (referee: Referee) => Promise<Answer>): Promise<Answer> {
    for (;;) {
      await this.#world.pause(60);
      const { referee, death } = this.#world.pick(this.#servers);
      try {
        const answer = await Promise.race([request(referee), death]);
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

  #boot(index: number): Server {
    const world = this.#world;
    const skew = world.below(2 * SKEW_MS) - SKEW_MS;
    let dead = false;
    let hangUp: (error: Error) => void;
    const death = new Promise<never>((_, reject) => (hangUp = reject));
    death.catch(() => {});

    const mayDie = () => {
      if (dead || !world.strikes("death", 1)) return;
      dead = true;
      hangUp(new StoreUnavailable("The server died."));
      this.#servers[index] = this.#boot(index);
    };
    const overNetwork =
      (name: string, operation) =>
      async (...args) => {
        const writes = WRITES.includes(name);
        await world.pause(10);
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

    const referee = createReferee({
      store: { ...this.#store, log: connect(this.#store.log), side: connect(this.#store.side) } as Store,
      now: () => world.now + skew,
      entropy: world.hex,
      pacing: { next: () => world.pause(50).then(() => Number.POSITIVE_INFINITY), end() {} },
      onAppend: (id) => void this.#wake(id),
      onError: this.#note,
    });
    const send = async ({ url, headers, body }) => {
      await world.pause(200);
      if (dead) return NEVER;
      if (world.strikes("receiver down", 15)) return { status: 503 };
      this.delivered.push({ url, id: headers["webhook-id"], ...JSON.parse(body) });
      return { status: 200 };
    };
    return {
      referee,
      follower: createFollower(referee, {
        send,
        sleep: (ms) => world.sleep(ms),
        onDeliveryFailure: () => {},
      }),
      death,
    };
  }
}
