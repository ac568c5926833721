import { useState } from "preact/hooks";

/** In place of Preact's `useId`, whose counter starts again in each board's own copy of Preact. */
export function useUniqueId(): string {
  return useState(() => `id-${Math.random().toString(36).slice(2)}`)[0];
}
