import type { Child } from "./child.ts";

/** A player's one process, which is started when it is wanted. */
export class Running {
  readonly #start: () => Child;
  readonly #closing = new Set<Promise<void>>();
  #child: Child | undefined;

  constructor(start: () => Child) {
    this.#start = start;
  }

  get child(): Child {
    this.#child ??= this.#start();
    return this.#child;
  }

  /** Resolves once this one and those before it have ended. Another may start meanwhile. */
  async stop(): Promise<void> {
    const closing = this.#child?.close().finally(() => closing && this.#closing.delete(closing));
    if (closing) this.#closing.add(closing);
    this.#child = undefined;
    await Promise.all(this.#closing);
  }
}
