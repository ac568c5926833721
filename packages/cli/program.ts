import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { arenaCommand } from "./commands/arena/index.ts";
import { fileCommands } from "./commands/files/index.ts";
import { leagueCommand } from "./commands/league/index.ts";
import { playingCommands } from "./commands/playing/index.ts";
import { serveCommand } from "./commands/serve/index.ts";
import { upkeepCommands } from "./commands/upkeep/index.ts";
import { causeOf, Failure, WrongCall } from "./failure.ts";
import { endWithNpx } from "./npx.ts";
import { dropSwitchedOff } from "./options.ts";

const FAILED = 1;
const WRONG_CALL = 2;

function makeProgram(): Command {
  const program = new Command("turnlog")
    .description(manifest.description)
    .version(manifest.version)
    .showHelpAfterError("Add --help to see the usage.")
    .exitOverride();

  const commands = [
    serveCommand(),
    new Command("init")
      .description("start a game of your own: its rules, its board, a test and a stack for AWS")
      .argument("<folder>", "a new folder, or . for this one")
      .action(async (folder: string) => (await import("./commands/init.ts")).init(folder)),
    ...playingCommands(),
    leagueCommand(),
    arenaCommand(),
    ...fileCommands(),
    ...upkeepCommands(),
  ];
  for (const command of commands) {
    program.addCommand(command.copyInheritedSettings(program));
    for (const inner of command.commands) inner.copyInheritedSettings(program);
  }

  return program;
}

/** Does what the command line says, and sets the exit code. */
export async function run(): Promise<void> {
  // The SDK is pinned to a release that supports Node 20, so its notice about later ones is only noise.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";
  dropSwitchedOff(process.env);
  endWithNpx(process.env);

  try {
    await makeProgram().parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL;
    } else {
      const report = error instanceof Failure ? null : await import("./report.ts");
      console.error(`turnlog: ${report?.isAboutGame(error) ? report.reportOf(error) : causeOf(error)}`);
      process.exitCode = error instanceof WrongCall ? WRONG_CALL : FAILED;
    }
  }
}
