import { Command, InvalidArgumentError, Option } from "commander";
import { ROLES } from "../../../client/names/columns.ts";
import { LEAGUE_TABLES, SEPARATORS } from "../../../match/index.ts";
import { SYSTEM_NAMES } from "../../../match/systems/index.ts";
import { lazily } from "../../lazily.ts";
import { collectList, createKeyFlag } from "../../options.ts";
import { choiceFlag, encodingFlag } from "../files/index.ts";
import { withClockFlags } from "../playing/clock.ts";
import { jsonFlag, nameFlag, profileFlag, serverFlag } from "../playing/flags.ts";
import { collectOption, parseDuration } from "../playing/terms.ts";

const ANY_LINK = "any link to the league";
const HOST_LINK = "the host's link, or any link with the --profile that made it";
const ENTRANT = "its number or its name";
const FIXTURE = "its match's link or id, or a round and one of its entrants, as in 3:Ann";
const DAY = 86_400;

const NEW_EXAMPLES = `
Examples:
  turnlog league new only-forward --title "Sales against Support" --names people.csv --system teams --days-off sat,sun
  turnlog league new nim heaps=1,3,5,7 --title "Open Nim" --sign-up --system swiss --rounds 5`;

export function leagueCommand(): Command {
  const commands = [
    withTerms(
      new Command("new")
        .description("make a league and print its links")
        .argument("<type>", "a game for two")
        .requiredOption("--title <text>", "what the league is called")
        .option("--names <file>", "one name a line, or a sheet's columns; - for standard input"),
      clockFlag().default(DAY, "1d"),
    )
      .option("--columns <list>", `what each column is: ${ROLES.join(", ")}`, parseColumns)
      .option("--first-line <number>", "the line on which the people start", parseCount)
      .option("--whole-lines", "each line is one name, whatever commas it has")
      .option("--invitations <file>", "save the links as CSV, with the list's mail addresses")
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
      .option("--entrant <entrant>", "with the sign-up link, who you are among those whom the host named")
      .option("--bot", "show a new profile as a bot")
      .action(lazily(async () => (await import("./enter.ts")).join)),
    hostCommand("start", "open the first round, without those who haven't joined")
      .addOption(roundsFlag())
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
    hostCommand("invitations", "print the invitations that can still be used").action(
      lazily(async () => (await import("./run.ts")).invitations),
    ),
    withChanges(hostCommand("edit", "change the terms before the start, or the title at any time")).action(
      lazily(async () => (await import("./run.ts")).edit),
    ),
    hostCommand("add", "invite another entrant, before the start or into a Swiss")
      .argument("<name>", "its name")
      .option("--team <team>", "its team")
      .action(lazily(async () => (await import("./entrants.ts")).add)),
    hostCommand("rename", "correct an entrant's name, or before the start its team")
      .argument("<entrant>", ENTRANT)
      .argument("[name]", "the right name")
      .option("--team <team>", 'the right team, or "" for none')
      .action(lazily(async () => (await import("./entrants.ts")).rename)),
    hostCommand(
      "withdraw",
      "take an entrant out, forfeiting its unfinished fixtures",
      `${HOST_LINK} or plays for the entrant`,
    )
      .argument("<entrant>", ENTRANT)
      .action(lazily(async () => (await import("./entrants.ts")).withdraw)),
    hostCommand("reinstate", "undo a withdrawal, for the rounds still to come")
      .argument("<entrant>", ENTRANT)
      .action(lazily(async () => (await import("./entrants.ts")).reinstate)),
    hostCommand("reissue", "print a new invitation, whose user takes over the entrant")
      .argument("<entrant>", ENTRANT)
      .action(lazily(async () => (await import("./entrants.ts")).reissue)),
    hostCommand("reset", "replace the host's link and the unused invitations").action(
      lazily(async () => (await import("./run.ts")).resetHost),
    ),
    hostCommand("rule", "decide a fixture, and cancel its match if that still runs")
      .argument("<fixture>", FIXTURE)
      .argument("<winner>", "an entrant's number or name, tie, or both-lose")
      .requiredOption("--note <text>", "why, for everyone to read")
      .action(lazily(async () => (await import("./fixtures.ts")).rule)),
    hostCommand("extend", "give more time in a fixture")
      .argument("<fixture>", FIXTURE)
      .argument("<time>", "such as 12h or 3d", parseDuration)
      .action(lazily(async () => (await import("./fixtures.ts")).extend)),
    hostCommand("cancel", "end the league and its matches, for good").action(
      lazily(async () => (await import("./run.ts")).cancel),
    ),
    withChanges(hostCommand("next", "make a finished league's next season, with its entrants"))
      .addOption(createKeyFlag())
      .action(lazily(async () => (await import("./run.ts")).next)),
  ];
  const league = new Command("league").description(
    "run or enter a round robin, team against team, Swiss or knockout",
  );
  for (const command of commands) league.addCommand(command.addOption(serverFlag()).addOption(jsonFlag()));
  return league.addCommand(
    new Command("export")
      .description("print a table as CSV, or every match's records, or the matches in the game's own format")
      .argument("<link>", ANY_LINK)
      .option("--format <format>", "of the matches: jsonl, csv, or the game's own, such as pgn")
      .addOption(
        new Option("--table <table>", "which").choices([...LEAGUE_TABLES, "matches"]).default("standings"),
      )
      .addOption(new Option("--separator <name>", "semicolons come with decimal commas").choices(SEPARATORS))
      .addOption(serverFlag())
      .action(lazily(async () => (await import("./show.ts")).exportTable)),
  );
}

function hostCommand(name: string, description: string, link = HOST_LINK): Command {
  return new Command(name)
    .description(description)
    .argument("<link>", link)
    .addOption(profileFlag("in place of the host's link"));
}

function withTerms(command: Command, clock: Option): Command {
  return withClockFlags(
    command
      .argument("[options...]", "the game's options, as NAME=VALUE or a JSON object", collectOption)
      .option("--sign-up", "add one link that enters anyone who has it")
      .addOption(
        choiceFlag(
          "--system <system>",
          "who meets whom; a new league's is round-robin by default",
          SYSTEM_NAMES,
        ),
      )
      .option("--legs <count>", "2 plays every fixture again with the seats swapped", parseCount)
      .addOption(roundsFlag())
      .option("--at-once", "open every round at the start")
      .addOption(clock),
  );
}

/** What isn't given stays as it is. */
function withChanges(command: Command): Command {
  return withTerms(
    command.option("--title <text>", "what the league is called").option("--game <type>", "a game for two"),
    clockFlag(),
  )
    .option("--no-sign-up", "have no sign-up link")
    .option("--no-at-once", "open a round at a time");
}

function clockFlag(): Option {
  return new Option("--clock <time>", "the time for each move").argParser(parseDuration);
}

function parseColumns(text: string): string[] {
  const columns = collectList(text.toLowerCase());
  const has = (role: string): boolean => columns.includes(role);
  if (columns.every((one) => ROLES.some((role) => role === one)) && has("name") !== has("members"))
    return columns;
  throw new InvalidArgumentError(`List ${ROLES.join(", ")}, with either name or members among them.`);
}

function roundsFlag(): Option {
  return new Option("--rounds <count>", "in swiss, how many rounds").argParser(parseCount);
}

function parseCount(text: string): number {
  if (/^\d+$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError("Give a whole number.");
}
