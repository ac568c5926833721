import { StoreUnavailable } from "../errors.ts";
import type { Entry, JsonObject } from "../record.ts";
import type { Log, Row, Store } from "../store.ts";

export function makeEntry(name: string, number: number, payload: JsonObject = { move: number }): Entry {
  return {
    record: {
      type: "nim",
      name,
      number,
      status: "move",
      payload,
      player: 1,
      date: "2026-01-02T03:04:05.678Z",
    },
    nonce: crypto.randomUUID(),
    secret: { seed: "hush-hush" },
    due: null,
  };
}

/** Appends records `from` to `to` and returns them. */
export async function fill(log: Log, name: string, from: number, to: number): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (let number = from; number <= to; number++) {
    const entry = makeEntry(name, number);
    if (!(await log.append(entry))) throw new Error(`Record ${number} of ${name} was taken.`);
    entries.push(entry);
  }
  return entries;
}

export async function collect<T>(source: AsyncIterable<T>): Promise<T[]> {
  const values: T[] = [];
  for await (const value of source) values.push(value);
  return values;
}

/** Everything in a store, in an order that doesn't depend on its kind. */
export async function contentsOf({ log, side }: Store): Promise<{ entries: Entry[]; rows: Row[] }> {
  const entries: Entry[] = [];
  for (const name of (await collect(log.names())).sort())
    entries.push(...(await log.read(name, 1, Infinity)));
  const place = ({ partition, key }: Row): string => `${partition}\n${key}`;
  return { entries, rows: (await collect(side.rows())).sort((a, b) => (place(a) < place(b) ? -1 : 1)) };
}

/** A log whose writes fail once `count` of them have been made, as if its process had died. */
export function failingAfter(count: number, log: Log): Log {
  const { appendAll } = log;
  let left = count;
  const spend = (): Promise<void> =>
    left-- > 0 ? Promise.resolve() : Promise.reject(new StoreUnavailable("Cut off."));
  return {
    ...log,
    append: (entry) => spend().then(() => log.append(entry)),
    appendAll: appendAll && ((entries) => spend().then(() => appendAll(entries))),
    blank: (name, number) => spend().then(() => log.blank(name, number)),
  };
}

/** A log that fails to append this one number, and takes the others. */
export function losing(number: number, log: Log): Log {
  return {
    ...log,
    append: (entry) =>
      entry.record.number === number ? Promise.reject(new StoreUnavailable("Lost.")) : log.append(entry),
  };
}
