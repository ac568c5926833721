import { removeMatch } from "../../../follower/upkeep/remove.ts";
import { Failure } from "../../failure.ts";
import { withStore } from "./with-store.ts";

export async function remove(id: string, flags: { store: string }): Promise<void> {
  const found = await withStore(flags.store, (store) => removeMatch(store, id));
  if (!found) throw new Failure(`There is no match ${id} in ${flags.store}. Check the id and --store.`);
  console.log(`Removed match ${id}.`);
}
