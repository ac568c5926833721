import { Command, InvalidArgumentError } from "commander";
import { MATCH_ID, parseLeagueLink, parseLink } from "../../../match/index.ts";
import { Failure } from "../../failure.ts";
import { storeFlag } from "../../options.ts";
import { withStore } from "./with-store.ts";

export function removeCommand(): Command {
  return new Command("remove")
    .description("erase a match or a league for good, with its list entries and subscriptions")
    .argument("<id>", "its id, or any link to it", parseId)
    .addOption(storeFlag())
    .action(remove);
}

async function remove(id: string, flags: { store: string }): Promise<void> {
  const { removeMatch } = await import("../../../follower/upkeep/remove.ts");
  const found = await withStore(flags.store, (store) => removeMatch(store, id));
  if (!found) throw new Failure(`There is no match ${id} in ${flags.store}. Check the id and --store.`);
  console.log(`Removed match ${id}.`);
}

function parseId(text: string): string {
  const id = (parseLink(text) ?? parseLeagueLink(text))?.id ?? text.trim();
  if (MATCH_ID.test(id)) return id.toLowerCase();
  throw new InvalidArgumentError("Give a match's id, which is a GUID, or a link to the match.");
}
