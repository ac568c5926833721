import { LRUCache } from "lru-cache";
import { StoreUnavailable } from "../log/errors.ts";
import { type Entry, REMOVED } from "../log/record.ts";
import { Holds, type Patience } from "./holds.ts";
import { type Head, type Kind, type NewEntry, nextRecord } from "./kind.ts";
import type { Runtime } from "./runtime.ts";

export const CHECKPOINT_EVERY = 64;

const SPARSE_CHECKPOINTS = 16 * CHECKPOINT_EVERY;
const PAGE = 500;
const NONCE_BYTES = 8;
/** Each lost race means that another command won, so only a crowd on one log uses these up. */
const MOST_ATTEMPTS = 64;
const FREE_ATTEMPTS = 2;
const EPOCH = new Date(0).toISOString();

/** `nonce` is the newest entry's, and tells whether the store still holds the same log. */
type Folded = { nonce: string };

export interface Changed<State> {
  state: State;
  /** Whether there was nothing to add. */
  repeat: boolean;
}

type Decide<State> = (before: State) => NewEntry | null | Promise<NewEntry | null>;

export interface LogsOptions<State> {
  memoryBytes: number;
  /** Called when this process has appended, or, with no `after`, may have. It must not block. */
  onAppend?: ((id: string, after?: State) => void) | undefined;
  /** Called when this process learns of newer entries, its own or another's. */
  onNews?: ((state: State) => void) | undefined;
  /** Awaited before a load rejects. */
  onFailedLoad?: ((id: string, error: unknown) => Promise<void>) | undefined;
}

/** The logs of one kind, with a bounded memory of those seen lately. Any number of processes may share them. */
export class Logs<State extends Folded> {
  failedAppends = 0;
  readonly #runtime: Runtime;
  readonly #kind: Kind<State>;
  readonly #options: LogsOptions<State>;
  readonly #memory: LRUCache<string, State>;
  readonly #holds: Holds;
  readonly #turns = new Map<string, Promise<unknown>>();

  constructor(runtime: Runtime, kind: Kind<State>, options: LogsOptions<State>) {
    this.#runtime = runtime;
    this.#kind = kind;
    this.#options = options;
    this.#memory = new LRUCache({ maxSize: options.memoryBytes, sizeCalculation: kind.sizeOf });
    this.#holds = new Holds(runtime.store.exclusive ? null : runtime.store.log);
  }

  owns(first: Entry): boolean {
    return first.record.status !== REMOVED && this.#kind.owns(first);
  }

  /** What this process last saw of a log, if that goes beyond record `after`. It may be stale. */
  remembered(id: string, after = 0): State | undefined {
    const known = this.#memory.get(id);
    return known && this.#lastOf(known) > after ? known : undefined;
  }

  /** The log as the store has it now, in one read at most if it is remembered. Null if there is none, or it was removed. */
  async load(id: string): Promise<State | null> {
    const remembered = this.#memory.get(id);
    if (remembered && this.#runtime.store.log.endsWith?.(id, this.#lastOf(remembered), remembered.nonce))
      return remembered;
    const known = remembered ?? (await this.#kind.checkpoints?.load(id));
    try {
      let state = known && (await this.#fold(id, known));
      if (!state) {
        if (known) this.#memory.delete(id);
        state = await this.#fold(id, null);
      }
      return state && this.#remember(state);
    } catch (error) {
      await this.#options.onFailedLoad?.(id, error);
      throw error;
    }
  }

  async require(id: string): Promise<State> {
    const state = await this.load(id);
    if (state) return state;
    throw this.#kind.missing();
  }

  /** Writes a log's first entry. Null if it has one. */
  create(id: string, type: string, first: NewEntry): Promise<State | null> {
    return this.#write(null, { id, type, last: 0, updated: EPOCH }, first);
  }

  /** Null if another entry got there first. */
  append(before: State, entry: NewEntry): Promise<State | null> {
    return this.#write(before, this.#kind.headOf(before), entry);
  }

  /**
   * Load, decide, append, and on a lost race decide again. Null from `decide` means that it is already so.
   * `settle` first writes whatever the log owes.
   */
  async change(
    id: string,
    decide: Decide<State>,
    settle?: (state: State) => Promise<State>,
  ): Promise<Changed<State>> {
    for (let attempts = 0; attempts < MOST_ATTEMPTS; attempts++) {
      const attempt = (): Promise<Changed<State> | null> =>
        this.#attempt(
          id,
          attempts === 0 && this.#kind.hasty ? this.#memory.get(id) : undefined,
          decide,
          settle,
        );
      // A crowd would race again and again, so those that keep losing go one at a time.
      const changed = await (attempts < FREE_ATTEMPTS ? attempt() : this.inTurn(id, attempt));
      if (changed) return changed;
    }
    throw new StoreUnavailable("Too many commands are racing on this log.");
  }

  /** Runs this process's work under one name a piece at a time. */
  async inTurn<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
    const turn = (this.#turns.get(name) ?? Promise.resolve()).then(work, work);
    this.#turns.set(name, turn);
    try {
      return await turn;
    } finally {
      if (this.#turns.get(name) === turn) this.#turns.delete(name);
    }
  }

  /** True if there may be a record after `after`; false if the time ran out or the caller left. */
  wait(id: string, after: number, patience: Patience): Promise<boolean> {
    return this.remembered(id, after) ? Promise.resolve(true) : this.#holds.wait(id, after, patience);
  }

  /** Ends the waits on a log, for news that isn't in it. */
  wake(id: string): void {
    this.#holds.wake(id);
  }

  /** For a log that this process has removed, or may have. */
  forget(id: string): void {
    this.#memory.delete(id);
    this.#holds.wake(id);
    this.#options.onAppend?.(id);
  }

  /** Ends every wait now and holds no more, for a shutdown. */
  release(): void {
    this.#holds.release();
  }

  get released(): boolean {
    return this.#holds.released;
  }

  /** The entries from `from` to `last`, or to the end of the log. */
  async *entries(id: string, from: number, last = Number.POSITIVE_INFINITY): AsyncGenerator<Entry> {
    for (let next = from; next <= last; next += PAGE) {
      const page = await this.#runtime.store.log.read(id, next, Math.min(PAGE, last - next + 1));
      yield* page;
      if (page.length < PAGE) return;
    }
  }

  /** Null calls for another. The conditional append catches a stale memory, and any other outcome of one is confirmed. */
  async #attempt(
    id: string,
    remembered: State | undefined,
    decide: Decide<State>,
    settle?: (state: State) => Promise<State>,
  ): Promise<Changed<State> | null> {
    let before = remembered ?? (await this.require(id));
    const isStale = async (): Promise<boolean> =>
      !!remembered && (await this.require(id)).nonce !== before.nonce;
    try {
      if (settle) before = await settle(before);
      const entry = await decide(before);
      const after = entry && (await this.append(before, entry));
      if (entry) return after && { state: after, repeat: false };
    } catch (error) {
      if (error instanceof StoreUnavailable || !(await isStale())) throw error;
      return null;
    }
    return (await isStale()) ? null : { state: before, repeat: true };
  }

  async #write(before: State | null, head: Head, newEntry: NewEntry): Promise<State | null> {
    const { store, now, entropy } = this.#runtime;
    const { evolve, evolveNew = evolve, dueAt } = this.#kind;
    const record = nextRecord(head, newEntry, now());
    const entry: Entry = { record, secret: newEntry.secret ?? {}, nonce: entropy(NONCE_BYTES), due: null };
    // Folding first means that an entry which can't be applied is never stored.
    const after = evolveNew(before, entry);
    entry.due = dueAt?.(after) ?? null;
    const stored = await store.log.append(entry).catch((error: unknown) => {
      this.failedAppends++;
      this.#options.onAppend?.(head.id);
      throw error;
    });
    if (!stored) return null;
    this.#remember(after);
    this.#options.onAppend?.(head.id, after);
    if (record.number % CHECKPOINT_EVERY === 0) await this.#checkpoint(after);
    return after;
  }

  /** Null if there is no such log, or if it isn't the one that `base` came from, as after a restore or a removal. */
  async #fold(id: string, base: State | null): Promise<State | null> {
    const from = base ? this.#lastOf(base) : 0;
    let state: State | null = null;
    let last: Entry | undefined;
    let unsaved: State | null = null;
    for await (const entry of this.entries(id, from || 1)) {
      const { number, status } = entry.record;
      if (status === REMOVED) return null;
      if (!state && !(base ? entry.nonce === base.nonce : this.#kind.owns(entry))) return null;
      state = number === from ? base : this.#kind.evolve(state, entry);
      last = entry;
      if (number % CHECKPOINT_EVERY === 0) unsaved = state;
      // Earlier states are read from the checkpoint before them, so a long log needs some along the way.
      if (state && number % SPARSE_CHECKPOINTS === 0 && number - from > CHECKPOINT_EVERY)
        await this.#checkpoint(state);
    }
    if (state && last && state !== this.#memory.peek(id)) this.#kind.confirm?.(state, last);
    // So long a tail means that the checkpoints were dropped, or never made, as after a copy.
    if (state && unsaved && this.#lastOf(state) - from > CHECKPOINT_EVERY) await this.#checkpoint(unsaved);
    return state;
  }

  /** Gives the newest that this process knows, so that readers share one state and what is worked out from it. */
  #remember(state: State): State {
    const { id, last } = this.#kind.headOf(state);
    const known = this.#memory.peek(id);
    if (known && this.#lastOf(known) >= last) return known;
    this.#memory.set(id, state);
    this.#holds.wake(id);
    this.#options.onNews?.(state);
    return state;
  }

  async #checkpoint(state: State): Promise<void> {
    await this.#kind.checkpoints?.save(state).catch(this.#runtime.onError);
  }

  #lastOf(state: State): number {
    return this.#kind.headOf(state).last;
  }
}
