import type { Child } from "./child.ts";

/** A player's one process, which is started when it is wanted. */
export class Running {
  readonly #start: () => Child;
  #child: Child | undefined;
  #closed: Promise<unknown> | undefined;

  constructor(start: () => Child) {
    this.#start = start;
  }

  get child(): Child {
    this.#child ??= this.#start();
    return this.#child;
  }

  /** Resolves once it has ended, whoever asked first. */
  async stop(): Promise<void> {
    if (this.#child) this.#closed = this.#child.close();
    this.#child = undefined;
    await this.#closed;
  }
}
