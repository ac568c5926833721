import { Command, Option } from "commander";
import { LEVELS } from "../../../games/game.ts";
import { lazily } from "../../lazily.ts";
import { collectList, createKeyFlag, flag, gamesFlag } from "../../options.ts";
import { withClockFlags } from "./clock.ts";
import { jsonFlag, nameFlag, profileFlag, serverFlag } from "./flags.ts";
import { moveTimeFlag, PLAYER, parsePlayer, uciOptionFlag } from "./player-flags.ts";
import { collectOption, parseDuration, parseSeats } from "./terms.ts";

const SEAT_LINK = "an invitation, a seat's private link, or the link or id of a match with an open seat";

const NEW_EXAMPLES = `
Examples:
  turnlog new only-forward --name Ann --clock 1d --days-off sat,sun
  turnlog new nim heaps=1,3,5,7 misere --seats me,expert --play
  turnlog new x-chess --seats invite,invite`;

const PLAN_EXAMPLES = `
Put commas between moves that have spaces in them. A line may also be a JSON array.

Examples:
  turnlog plan "$LINK" "exd5 Qxd5 Nc3 Qa5" "e5 c5"
  turnlog plan "$LINK" "1 2, 3 4"`;

export function playingCommands(): Command[] {
  const commands = [
    withClockFlags(
      new Command("new")
        .description("start a match and print its links")
        .argument("<type>", "a game that the server has, such as nim or 2048, or x-NAME")
        .argument("[options...]", "the game's options, as NAME=VALUE or a JSON object", collectOption)
        .option("--seats <list>", "me, invite, open, easy, medium or expert for each player", parseSeats)
        .option("--clock <time>", "the time for each move, such as 30s, 5m, 12h or 3d", parseDuration),
    )
      .addOption(profileFlag("add your seats to this profile"))
      .option("--challenge <id>", "offer the first `invite` seat to a profile, by its id or its /p/ link")
      .option("--play", "play your seat in this terminal")
      .addOption(gamesFlag())
      .addOption(nameFlag())
      .addOption(createKeyFlag())
      .addHelpText("after", NEW_EXAMPLES)
      .action(lazily(async () => (await import("./new.ts")).startMatch)),
    new Command("join")
      .description("take a seat and print its private link")
      .argument("<link>", SEAT_LINK)
      .addOption(nameFlag())
      .addOption(createKeyFlag())
      .action(lazily(async () => (await import("./join.ts")).join)),
    new Command("play")
      .description("play a seat in the terminal")
      .argument("<link>", SEAT_LINK)
      .addOption(gamesFlag())
      .addOption(nameFlag())
      .addOption(createKeyFlag())
      .action(lazily(async () => (await import("./play.ts")).play)),
    new Command("plan")
      .description("show or replace the replies that are played for you")
      .argument("<link>", "a seat's private link, or any link with --profile")
      .argument("[lines...]", "each is their move, your reply, and so on")
      .option("--clear", "drop the plan")
      .addOption(profileFlag("the profile that holds the seat"))
      .addOption(gamesFlag())
      .addHelpText("after", PLAN_EXAMPLES)
      .action(lazily(async () => (await import("./plan.ts")).plan)),
    new Command("fill")
      .description("give the seats that are still empty to the computer")
      .argument("<link>", "the host's link, or any link with the --profile that made the match")
      .option("--seat <number>", "only this one", Number)
      .addOption(new Option("--level <level>", "how well it plays; by default medium").choices(LEVELS))
      .addOption(profileFlag("the profile that made the match"))
      .action(lazily(async () => (await import("./fill.ts")).fill)),
    new Command("watch")
      .description("follow a match to its end")
      .argument("<link>", "any link to the match, or its id")
      .addOption(gamesFlag())
      .action(lazily(async () => (await import("./watch.ts")).watch)),
    new Command("bot")
      .description("let the computer or a program play a seat to the end, or every match of a profile")
      .argument("[link]", SEAT_LINK)
      .addOption(
        profileFlag("with no link, accept this profile's challenges and rematches, and play all its matches"),
      )
      .addOption(new Option("--player <player>", PLAYER).argParser(parsePlayer))
      .addOption(levelFlag())
      .option("--only <types>", "with --profile, decline challenges to any other game", collectList)
      .addOption(moveTimeFlag("for each answer; by default 1s for an engine, and 1m for a command"))
      .addOption(uciOptionFlag("sets an option of the engine; may be repeated"))
      .addOption(
        flag("--undo <answer>", "what it says to a request to undo")
          .choices(["accept", "decline"])
          .default("accept"),
      )
      .addOption(gamesFlag())
      .addOption(nameFlag())
      .addOption(createKeyFlag())
      .action(lazily(async () => (await import("./bot.ts")).bot)),
    new Command("matches")
      .description("list a profile's matches, those that wait for it first")
      .argument("[link]", "the profile's link")
      .addOption(profileFlag("the same, as a flag"))
      .option("--mine", "only those that wait for it")
      .action(lazily(async () => (await import("./profile.ts")).listMatches)),
  ];
  const ofProfile = [
    new Command("new")
      .description("make a profile and print its links")
      .addOption(nameFlag())
      .option("--bot", "show it as a bot")
      .action(lazily(async () => (await import("./profile.ts")).makeProfile)),
    new Command("reset")
      .description("end all that a lost device could hold, and print a new link")
      .addOption(profileFlag("the profile").makeOptionMandatory())
      .action(lazily(async () => (await import("./profile-keys.ts")).replaceKey)),
    new Command("merge")
      .description("take in another profile's matches and leagues, and end its link")
      .argument("<link>", "the other profile's")
      .addOption(profileFlag("the profile that stays").makeOptionMandatory())
      .action(lazily(async () => (await import("./profile-keys.ts")).merge)),
    new Command("sign-in")
      .description("get back into a profile by mail")
      .argument("<address-or-link>", "its confirmed address, and then the link that is mailed there")
      .action(lazily(async () => (await import("./profile-keys.ts")).getBackIn)),
  ];
  for (const command of [...commands, ...ofProfile]) command.addOption(serverFlag()).addOption(jsonFlag());
  const profile = new Command("profile").description("one link for all your matches");
  for (const command of ofProfile) profile.addCommand(command);
  return [...commands, profile];
}

function levelFlag(): Option {
  return flag("--level <level>", "how well the computer plays").choices(LEVELS).default("expert");
}
