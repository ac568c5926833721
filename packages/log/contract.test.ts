import { describe } from "vitest";
import { openStore } from "./open.ts";
import type { Store } from "./store.ts";
import { testContract } from "./testing/contract.ts";
import { startDynalite } from "./testing/dynalite.ts";
import { useFolders } from "./testing/folders.ts";

const newFolder = useFolders();

const stores: Record<string, () => Promise<Store>> = {
  memory: () => openStore("memory"),
  dir: () => openStore(`dir:${newFolder()}`),
  embedded: () => openStore(`embedded:${newFolder()}`),
  dynamodb: async () => {
    const { store, close } = await startDynalite();
    return { ...store, close };
  },
};

describe.each(Object.entries(stores))("the %s store", (_, open) => testContract(open));
