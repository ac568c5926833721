import { availableParallelism } from "node:os";
import { Command, InvalidArgumentError, Option } from "commander";
import type { Entrant } from "../../../arena/index.ts";
import { isBlank, LIMITS, plain } from "../../../match/index.ts";
import { lazily } from "../../lazily.ts";
import { gamesFlag } from "../../options.ts";
import { jsonFlag } from "../playing/flags.ts";
import { moveTimeFlag, PLAYER, parsePlayer, uciOptionFlag } from "../playing/player-flags.ts";
import { collectOption } from "../playing/terms.ts";

const MOST_PLAYERS = 100;

const EXAMPLES = `
The programs run as you, with no sandbox.

Examples:
  turnlog arena nim --player greedy="python3 greedy.py" --player hard=computer:expert --matches 200
  turnlog arena chess --player fish=uci:stockfish --player ours=computer:expert --opening 4 --move-time 100ms`;

export function arenaCommand(): Command {
  return new Command("arena")
    .description("play programs against each other with no server, and rate them")
    .argument("<type>", "a game that is built in or comes from --games, such as nim")
    .argument("[options...]", "the game's options, as NAME=VALUE or a JSON object", collectOption)
    .requiredOption("--player <name=player>", `${PLAYER}; give two or more`, collectEntrant)
    .addOption(
      countFlag("--matches", "how many in all; by default 100, or a set for each pair", 1, 10_000_000),
    )
    .addOption(countFlag("--seats", "at each table; by default 2, or the game's fewest", 2, 99))
    .addOption(countFlag("--opening", "random moves that start each set", 0, 1_000).default(0))
    .option("--seed <text>", "makes a run repeat")
    .addOption(moveTimeFlag("for each answer of a program; its first gets 2s more").default(1_000, "1s"))
    .addOption(
      uciOptionFlag("sets an option of every engine, or of one as PLAYER:NAME=VALUE; may be repeated"),
    )
    .addOption(
      countFlag("--jobs", "matches at a time", 1, 1_024).default(availableParallelism(), "one a core"),
    )
    .option(
      "--out <file>",
      "every match's records as JSON Lines, or by the extension: .csv, or the game's own",
    )
    .option("--report <file>", "a page of HTML with the intervals and the crosstable")
    .addOption(gamesFlag())
    .addOption(jsonFlag())
    .addHelpText("after", EXAMPLES)
    .action(lazily(async () => (await import("./run.ts")).runArena));
}

function countFlag(name: string, description: string, least: number, most: number): Option {
  return new Option(`${name} <number>`, description).argParser((text) => {
    const count = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (count >= least && count <= most) return count;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most.toLocaleString("en-US")}.`);
  });
}

/** With no name, a player is its own. An `=` after a command's flag is the command's. */
function collectEntrant(text: string, before: Entrant[] = []): Entrant[] {
  const [, given = text, player = text] = /^((?:(?! -)[^=])*)=(.*)$/s.exec(text) ?? [];
  const name = given.trim();
  if (isBlank(name) || plain(name) !== name || [...name].length > LIMITS.nameLength)
    throw new InvalidArgumentError(
      `Write NAME=PLAYER, with a name of 1 to ${LIMITS.nameLength} plain characters.`,
    );
  if (before.some((other) => other.name === name))
    throw new InvalidArgumentError(`Two players are named ${name}. Write each as NAME=PLAYER.`);
  if (before.length === MOST_PLAYERS)
    throw new InvalidArgumentError(`The arena takes ${MOST_PLAYERS} players.`);
  return [...before, { name, spec: parsePlayer(player) }];
}
