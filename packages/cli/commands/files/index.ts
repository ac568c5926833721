import { Command, InvalidArgumentError, type Option } from "commander";
import { DIALECTS } from "../../../match/index.ts";
import { lazily } from "../../lazily.ts";
import { flag, gamesFlag, storeFlag } from "../../options.ts";
import { jsonFlag, serverFlag } from "../playing/flags.ts";

const FILE = "one match or many, as JSON Lines, JSON or CSV; - reads standard input";

export function fileCommands(): Command[] {
  return [
    new Command("export")
      .description("write a match's public log as JSON Lines or CSV, or its game's own format")
      .argument("<link>", "any link to the match, or its id")
      .addOption(
        flag(
          "--format <format>",
          "jsonl, csv or the game's own, such as pgn; by default the output's extension, csv for 1c, or jsonl",
        ).argParser((format) => format.toLowerCase()),
      )
      .addOption(
        choiceFlag("--dialect <dialect>", "Russian names, semicolons and a byte-order mark", DIALECTS),
      )
      .addOption(flag("-o, --output <path>", "a file or a folder; by default, standard output"))
      .addOption(serverFlag())
      .action(lazily(async () => (await import("./export.ts")).exportLog)),
    new Command("verify")
      .description("check every move, draw and commitment in an export, with no server")
      .argument("<file>", FILE)
      .addOption(gamesFlag())
      .addOption(timeZoneFlag())
      .addOption(encodingFlag())
      .addOption(jsonFlag())
      .action(lazily(async () => (await import("./verify.ts")).verifyFile)),
    new Command("import")
      .description("store finished, verified matches for replay")
      .argument("<file>", FILE)
      .addOption(storeFlag())
      .addOption(gamesFlag())
      .addOption(timeZoneFlag())
      .addOption(encodingFlag())
      .action(lazily(async () => (await import("./import.ts")).importFile)),
  ];
}

/** One of some words, in any letter case: people write "1C" and "CSV". */
export function choiceFlag(flags: string, description: string, choices: readonly string[]): Option {
  return flag(flags, description)
    .choices(choices)
    .argParser((value) => {
      if (choices.includes(value.toLowerCase())) return value.toLowerCase();
      throw new InvalidArgumentError(`Use ${choices.join(" or ")}.`);
    });
}

export function encodingFlag(): Option {
  return flag(
    "--encoding <name>",
    "of a file with no byte-order mark, such as windows-1252; Unicode and Russian are detected",
  ).argParser((name) => {
    try {
      return new TextDecoder(name).encoding;
    } catch {
      throw new InvalidArgumentError(
        "Give an encoding's name, such as utf-8, windows-1252, windows-1251 or cp866.",
      );
    }
  });
}

function timeZoneFlag(): Option {
  return flag(
    "--time-zone <zone>",
    "of dates that name none, such as Europe/Moscow; by default UTC",
  ).argParser((timeZone) => {
    try {
      return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
    } catch {
      throw new InvalidArgumentError("Give a zone's name, such as Europe/Moscow or UTC.");
    }
  });
}
