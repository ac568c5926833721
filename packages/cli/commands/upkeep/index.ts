import { Command, InvalidArgumentError } from "commander";
import { MATCH_ID, parseLeagueLink, parseLink } from "../../../match/index.ts";
import { flag, gamesFlag, storeFlag } from "../../options.ts";

export function upkeepCommands(): Command[] {
  return [
    new Command("copy")
      .description("copy everything to another store; run it again to resume, or to top up a backup")
      .addOption(flag("--from <store>", "embedded:DIR, dynamodb:TABLE or dir:DIR").makeOptionMandatory())
      .addOption(flag("--to <store>", "another store, which keeps what it has").makeOptionMandatory())
      .addOption(gamesFlag())
      .action(async (flags, command) => (await import("./copy.ts")).openAndCopy(flags, command)),
    new Command("reindex")
      .description("rebuild the high scores, the lobby and the deadlines from the log")
      .addOption(storeFlag())
      .addOption(gamesFlag())
      .action(async (flags) => (await import("./reindex.ts")).reindex(flags)),
    new Command("remove")
      .description("erase a match or a league for good, with its list entries and subscriptions")
      .argument("<id>", "its id, or any link to it", parseId)
      .addOption(storeFlag())
      .action(async (id, flags) => (await import("./remove.ts")).remove(id, flags)),
  ];
}

function parseId(text: string): string {
  const id = (parseLink(text) ?? parseLeagueLink(text))?.id ?? text.trim();
  if (MATCH_ID.test(id)) return id.toLowerCase();
  throw new InvalidArgumentError("Give a match's id, which is a GUID, or a link to the match.");
}
