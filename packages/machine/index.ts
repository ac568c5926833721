// Loads, changes and waits on a log of any kind.

export type { Entropy } from "./entropy.ts";
export { hashJson, hashText, signText } from "./hashes.ts";
export type { Patience } from "./holds.ts";
export { type Head, type Kind, type NewEntry, nextRecord } from "./kind.ts";
export { CHECKPOINT_EVERY, type Changed, Logs } from "./logs.ts";
export { createRuntime, type Runtime, type RuntimeOptions } from "./runtime.ts";
