import { setTimeout } from "node:timers/promises";

/** Waits for a time. It never rejects. */
export type Sleep = (ms: number) => Promise<void>;

/** A sleep that keeps no process alive, and ends early at the signal. */
export function sleepUntil(signal?: AbortSignal): Sleep {
  return (ms) => setTimeout(ms, undefined, { ref: false, signal }).catch(() => {});
}
