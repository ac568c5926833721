import { LRUCache } from "lru-cache";
import type { Entry } from "../record.ts";
import type { Log } from "../store.ts";

const ENTRIES_A_LOG = 4;
const MEMORY_BYTES = 8 * 1024 * 1024;
const BYTES_A_LOG = 200;

/** The last entries of a log, as text so that readers share nothing. */
interface Tail {
  last: number;
  texts: string[];
}

/** The same log, which answers reads near a log's end from memory. Only for one that no other process writes to. */
export function withTails(log: Log): Log & { forget(): void } {
  const tails = new LRUCache<string, Tail>({
    maxSize: MEMORY_BYTES,
    sizeCalculation: ({ texts }) => texts.reduce((bytes, text) => bytes + text.length, BYTES_A_LOG),
  });
  /** How many writes to each log may yet land. One that failed is counted for good. */
  const unsettled = new Map<string, number>();
  /** The reads that no write has overlapped, and so have seen where their log ends. */
  const undisturbed = new Map<string, object>();

  async function writing<Result>(name: string, write: () => Promise<Result>): Promise<Result> {
    undisturbed.delete(name);
    unsettled.set(name, (unsettled.get(name) ?? 0) + 1);
    const result = await write().catch((error: unknown) => {
      tails.delete(name);
      throw error;
    });
    const others = (unsettled.get(name) ?? 1) - 1;
    if (others > 0) unsettled.set(name, others);
    else unsettled.delete(name);
    return result;
  }

  return {
    ...log,
    forget: () => tails.clear(),

    async append(entry: Entry): Promise<boolean> {
      const { name, number } = entry.record;
      const text = JSON.stringify(entry);
      return writing(name, async () => {
        const stored = await log.append(entry);
        const tail = tails.get(name);
        if (stored && tail?.last === number - 1)
          tails.set(name, { last: number, texts: [...tail.texts, text].slice(-ENTRIES_A_LOG) });
        else tails.delete(name);
        return stored;
      });
    },

    async read(name: string, from: number, limit: number): Promise<Entry[]> {
      const tail = tails.get(name);
      const index = tail ? from - (tail.last - tail.texts.length + 1) : -1;
      if (tail && Number.isInteger(index) && index >= 0 && limit >= 1)
        return tail.texts.slice(index, index + limit).map((text) => JSON.parse(text));
      const ticket = {};
      if (!unsettled.has(name)) undisturbed.set(name, ticket);
      try {
        const entries = await log.read(name, from, limit);
        if (undisturbed.get(name) === ticket && entries.length > 0 && entries.length < limit) {
          const texts = entries.slice(-ENTRIES_A_LOG).map((entry) => JSON.stringify(entry));
          tails.set(name, { last: from + entries.length - 1, texts });
        }
        return entries;
      } finally {
        if (undisturbed.get(name) === ticket) undisturbed.delete(name);
      }
    },

    blank: (name, number) => writing(name, () => log.blank(name, number).then(() => void tails.delete(name))),
  };
}
