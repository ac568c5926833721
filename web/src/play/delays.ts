import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { unsent } from "../saved/unsent.ts";
import { isBatched } from "./commands.ts";

/** The least time between two batches of solo moves. */
export const BATCH_EVERY_MS = 2_000;
const NOTICEABLE_MS = 800;

const requests = signal(0);
const [waitedLong, gatheredLong] = [signal(false), signal(false)];

/** True once commands have been waiting long enough for a person to notice. */
export const delayed = computed(() => waitedLong.value || gatheredLong.value);

export async function underWay<Result>(request: Promise<Result>): Promise<Result> {
  requests.value++;
  return request.finally(() => requests.value--);
}

/** Moves that wait for a batch are held back on purpose, and perhaps by another tab. */
export function watchDelays(): void {
  const oldest = computed(() => Object.values(unsent.value).flatMap(([command]) => command ?? []));
  const waiting = computed(() => oldest.value.some((command) => requests.value > 0 || !isBatched(command)));
  whenItLasts(waiting, NOTICEABLE_MS, waitedLong);
  whenItLasts(
    computed(() => oldest.value.find(isBatched)?.key),
    BATCH_EVERY_MS + NOTICEABLE_MS,
    gatheredLong,
  );
}

function whenItLasts(cause: ReadonlySignal<unknown>, ms: number, flag: Signal<boolean>): void {
  effect(() => {
    flag.value = false;
    const timer = cause.value ? setTimeout(() => (flag.value = true), ms) : undefined;
    return () => clearTimeout(timer);
  });
}
