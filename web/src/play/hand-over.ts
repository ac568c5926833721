import { newKey } from "../../../packages/client/transport.ts";
import { load, onOtherTab, save } from "../platform/storage.ts";
import { readUnsent, UNSENT } from "../saved/unsent.ts";

/** A tab that says nothing for this long has crashed, or the browser has frozen it. */
const SILENCE_MS = 2_000;
/** A writer that hasn't played for this long has no moves on their way, so nobody waits for it. */
const IDLE_MS = 10_000;

/**
 * Lets one tab at a time play a run of keys. Another tab's keys wait until the writer has passed the match on, which
 * that tab hears of after the writer's last move. Otherwise both would move from one position, and one would be put back.
 */
export class HandOver {
  readonly #me = newKey();
  /** The storage keys of the tab that plays, and of one that waits to. */
  readonly #writer: string;
  readonly #waiting: string;
  readonly #held: (() => void)[] = [];
  #writes = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(id: string, closed: AbortSignal) {
    [this.#writer, this.#waiting] = [`writer:${id}`, `writer:${id}:next`];
    onOtherTab(this.#writer, () => this.#settle(), closed);
    onOtherTab(UNSENT, () => this.#held.length > 0 && this.#wait(), closed);
    for (const event of ["visibilitychange", "pagehide"])
      addEventListener(event, () => this.#leave(), { signal: closed });
    closed.addEventListener("abort", () => this.#leave());
  }

  run(press: () => void): void {
    this.#settle();
    this.#held.push(press);
    this.#settle();
  }

  #settle(): void {
    const [writer, next] = [this.#holder(), load<string>(this.#waiting)];
    const isOthers = !!next && next !== this.#me;
    this.#writes &&= writer === this.#me;
    if (this.#held.length > 0 && (writer ?? this.#me) === this.#me) this.#take();
    else if (this.#held.length > 0 && next !== this.#me) {
      save(this.#waiting, this.#me);
      this.#wait();
    }
    if (isOthers && this.#holder() === this.#me) {
      this.#name(next);
      save(this.#waiting, undefined);
      this.#writes = false;
    }
  }

  #holder(withinMs = IDLE_MS): string | undefined {
    const { tab, at = 0 } = load<{ tab: string; at: number }>(this.#writer) ?? {};
    return Math.abs(Date.now() - at) < withinMs ? tab : undefined;
  }

  #name(tab: string): void {
    save(this.#writer, { tab, at: Date.now() });
  }

  #wait(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#take(), SILENCE_MS);
  }

  #take(): void {
    clearTimeout(this.#timer);
    if (this.#holder(IDLE_MS / 2) !== this.#me) this.#name(this.#me);
    if (!this.#writes) {
      if (load(this.#waiting) === this.#me) save(this.#waiting, undefined);
      // Storage has the other tab's moves before this one is told of them.
      readUnsent();
      this.#writes = true;
    }
    for (const press of this.#held.splice(0)) press();
  }

  #leave(): void {
    if (this.#holder() === this.#me) save(this.#writer, undefined);
    this.#writes = false;
  }
}
