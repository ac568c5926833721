import type { Store } from "../../log/store.ts";
import { SUBSCRIPTIONS_PREFIX } from "../../log/store.ts";
import type { Journal } from "./journal.ts";

/** The same store, in which every write that calls for a look is announced in the journal first. */
export function journaled(store: Store, journal: Journal, onSubscription: (id: string) => void): Store {
  const { log, side, exclusive } = store;
  function guarded<Result>(partition: string, write: () => Promise<Result>): Promise<Result> {
    if (!partition.startsWith(SUBSCRIPTIONS_PREFIX)) return write();
    const id = partition.slice(SUBSCRIPTIONS_PREFIX.length);
    return journal.guard(id, () => write().finally(() => onSubscription(id)));
  }
  // Method by method, since a store of the embedder's own may be a class.
  return {
    log: {
      append: (entry) => journal.guard(entry.record.name, () => log.append(entry)),
      read: (name, from, limit) => log.read(name, from, limit),
      endsWith: (name, number, nonce) => log.endsWith?.(name, number, nonce) ?? false,
      last: (name) => log.last(name),
      names: () => log.names(),
      blank: (name, number) => log.blank(name, number),
    },
    side: {
      put: (partition, key, value) => guarded(partition, () => side.put(partition, key, value)),
      putIfAbsent: (partition, key, value) =>
        guarded(partition, () => side.putIfAbsent(partition, key, value)),
      get: (partition, key) => side.get(partition, key),
      delete: (partition, key) => side.delete(partition, key),
      list: (partition, range) => side.list(partition, range),
      rows: () => side.rows(),
    },
    exclusive,
    close: () => store.close(),
  };
}
