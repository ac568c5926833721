import type { Store } from "../log/store.ts";
import { type Entropy, secureEntropy } from "./entropy.ts";

/** All that a process has of the world outside it, which a simulation replaces. */
export interface Runtime {
  store: Store;
  /** The time in epoch milliseconds. */
  now(): number;
  entropy: Entropy;
  /** Told of a failure that no caller is, such as an owed record that couldn't be written. */
  onError(error: unknown): void;
}

export type RuntimeOptions = { store: Store } & {
  [Part in Exclude<keyof Runtime, "store">]?: Runtime[Part] | undefined;
};

export function createRuntime(options: RuntimeOptions): Runtime {
  const { store, now = Date.now, entropy = secureEntropy, onError = (): void => {} } = options;
  return { store, now, entropy, onError };
}
