import { effect, type Signal, signal } from "@preact/signals";
import { BASE } from "./base.ts";

/** Two servers under one host's paths must not see each other's profile and matches. */
const PREFIX = `turnlog${BASE}:`;

/** What the browser refused to keep. It lasts as long as the page. */
const unsaved = new Map<string, string | null>();

export function load<Value>(key: string): Value | undefined {
  try {
    const text = unsaved.has(key) ? unsaved.get(key) : localStorage.getItem(PREFIX + key);
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Undefined removes the key. If storage is blocked or full, the value lasts until a reload. */
export function save(key: string, value: unknown): void {
  const text = value === undefined ? null : JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/** False if the key's value lives only in this page. */
export function isDurable(key: string): boolean {
  return !unsaved.has(key);
}

export function keysStartingWith(start: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // Blocked storage holds nothing.
  }
  return [...keys].filter((key) => key.startsWith(start));
}

/** Calls back when another tab changes a key that starts so. */
export function onOtherTab<Value>(
  start: string,
  listener: (key: string, value: Value | null) => void,
  signal?: AbortSignal,
): void {
  function hear({ key, newValue }: StorageEvent): void {
    if (key?.startsWith(PREFIX + start)) listener(key.slice(PREFIX.length), JSON.parse(newValue ?? "null"));
  }
  addEventListener("storage", hear, { signal });
}

/** Passes a value to the other tabs without keeping it. They hear of it in order with what is saved. */
export function announce(key: string, value: unknown): void {
  save(key, value);
  save(key, undefined);
}

/** A setting that outlasts the page and follows other tabs. Make one for each key, at the top of a module. */
export function remembered<Value>(key: string, initial: Value): Signal<Value> {
  const setting = signal(load<Value>(key) ?? initial);
  let saved = setting.peek();
  effect(() => {
    if (setting.value === saved) return;
    saved = setting.value;
    save(key, saved);
  });
  onOtherTab(key, () => {
    saved = load<Value>(key) ?? initial;
    setting.value = saved;
  });
  return setting;
}
