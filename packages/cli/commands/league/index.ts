import { Command, InvalidArgumentError, Option } from "commander";
import { LEAGUE_TABLES, SEPARATORS, SYSTEMS } from "../../../match/index.ts";
import { lazily } from "../../lazily.ts";
import { createKeyFlag } from "../../options.ts";
import { choiceFlag, encodingFlag } from "../files/index.ts";
import { withClockFlags } from "../playing/clock.ts";
import { jsonFlag, nameFlag, profileFlag, serverFlag } from "../playing/flags.ts";
import { collectOption, parseDuration } from "../playing/terms.ts";

const ANY_LINK = "any link to the league";
const HOST_LINK = "the host's link, or any link with the --profile that made it";
const ENTRANT = "its number or its name";
const DAY = 86_400;

const NEW_EXAMPLES = `
Examples:
  turnlog league new only-forward --title "Sales against Support" --names people.csv --system teams --days-off sat,sun
  turnlog league new nim heaps=1,3,5,7 --title "Open Nim" --sign-up --system swiss --rounds 5`;

export function leagueCommand(): Command {
  const commands = [
    withClockFlags(
      new Command("new")
        .description("make a league and print its links")
        .argument("<type>", "a game for two")
        .argument("[options...]", "the game's options, as NAME=VALUE or a JSON object", collectOption)
        .requiredOption("--title <text>", "what the league is called")
        .option("--names <file>", "one name a line, or columns of a name and a team; - for standard input")
        .option("--sign-up", "add one link that enters anyone who has it")
        .addOption(choiceFlag("--system <system>", "who meets whom", SYSTEMS).default("round-robin"))
        .option("--legs <count>", "2 plays every fixture again with the seats swapped", parseCount)
        .addOption(roundsFlag())
        .option("--at-once", "open every round at the start")
        .addOption(
          new Option("--clock <time>", "the time for each move").argParser(parseDuration).default(DAY, "1d"),
        ),
    )
      .option("--dry-run", "print the names as they were understood, and make nothing")
      .addOption(encodingFlag())
      .addOption(profileFlag("add it to this profile's leagues, and let it host"))
      .addOption(createKeyFlag())
      .addHelpText("after", NEW_EXAMPLES)
      .action(lazily(async () => (await import("./new.ts")).makeLeague)),
    new Command("join")
      .description("enter a league")
      .argument("<link>", "an invitation, or the sign-up link")
      .addOption(profileFlag("enter with this profile; by default a new one is made"))
      .addOption(nameFlag())
      .option("--team <team>", "your team, unless the host gave one")
      .option("--bot", "show a new profile as a bot")
      .action(lazily(async () => (await import("./enter.ts")).join)),
    new Command("start")
      .description("open the first round, without those who haven't joined")
      .argument("<link>", HOST_LINK)
      .addOption(roundsFlag())
      .addOption(profileFlag("in place of the host's link"))
      .action(lazily(async () => (await import("./run.ts")).start)),
    new Command("show")
      .description("print the standings and the fixtures")
      .argument("<link>", ANY_LINK)
      .option("--wait", "first wait for the league to finish")
      .action(lazily(async () => (await import("./show.ts")).show)),
    new Command("list")
      .description("list the leagues that a profile entered or made")
      .addOption(profileFlag("the profile").makeOptionMandatory())
      .action(lazily(async () => (await import("./enter.ts")).list)),
    new Command("invitations")
      .description("print the invitations that can still be used")
      .argument("<link>", HOST_LINK)
      .addOption(profileFlag("in place of the host's link"))
      .action(lazily(async () => (await import("./run.ts")).invitations)),
    new Command("withdraw")
      .description("take an entrant out, forfeiting its unfinished fixtures")
      .argument("<link>", `${HOST_LINK} or plays for the entrant`)
      .argument("<entrant>", ENTRANT)
      .addOption(profileFlag("in place of the host's link"))
      .action(lazily(async () => (await import("./run.ts")).withdraw)),
    new Command("reissue")
      .description("print a new invitation, whose user takes over the entrant")
      .argument("<link>", HOST_LINK)
      .argument("<entrant>", ENTRANT)
      .addOption(profileFlag("in place of the host's link"))
      .action(lazily(async () => (await import("./run.ts")).reissue)),
    new Command("reset")
      .description("replace the host's link and the unused invitations")
      .argument("<link>", HOST_LINK)
      .addOption(profileFlag("in place of the host's link"))
      .action(lazily(async () => (await import("./run.ts")).resetHost)),
    new Command("rule")
      .description("decide a fixture, and cancel its match if that still runs")
      .argument("<link>", HOST_LINK)
      .argument("<match>", "the match's link or id")
      .argument("<winner>", "an entrant's number or name, or tie")
      .requiredOption("--note <text>", "why, for everyone to read")
      .addOption(profileFlag("in place of the host's link"))
      .action(lazily(async () => (await import("./run.ts")).rule)),
  ];
  const league = new Command("league").description("run or enter a round robin, team against team or Swiss");
  for (const command of commands) league.addCommand(command.addOption(serverFlag()).addOption(jsonFlag()));
  return league.addCommand(
    new Command("export")
      .description("print a table as CSV, or every match in the game's own format")
      .argument("<link>", ANY_LINK)
      .option("--format <format>", "csv, or the game's own, such as pgn")
      .addOption(new Option("--table <table>", "which").choices(LEAGUE_TABLES).default("standings"))
      .addOption(new Option("--separator <name>", "semicolons come with decimal commas").choices(SEPARATORS))
      .addOption(serverFlag())
      .action(lazily(async () => (await import("./show.ts")).exportTable)),
  );
}

function roundsFlag(): Option {
  return new Option("--rounds <count>", "in swiss, how many rounds").argParser(parseCount);
}

function parseCount(text: string): number {
  if (/^\d+$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError("Give a whole number.");
}
