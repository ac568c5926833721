import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { serverNow } from "../platform/api.ts";

/** The milliseconds until a deadline. The component is drawn again as each second passes. */
export function useTimeLeft(deadline: string, onExpiry?: () => void): number {
  const ticks = useSignal(0);
  const left = Date.parse(deadline) - serverNow();
  useEffect(() => {
    if (left <= 0) return onExpiry?.();
    const timer = setTimeout(() => ticks.value++, (left % 1000) + 1);
    return () => clearTimeout(timer);
  }, [deadline, ticks.value]);
  return left;
}
