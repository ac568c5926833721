import { constants } from "node:os";
import { resolve } from "node:path";
import { Arena, Repeats, reportPage, type Settings, type Table, Tally } from "../../../arena/index.ts";
import type { Game } from "../../../games/game.ts";
import { counted } from "../../../games/helpers/wording.ts";
import { isAboutGame, reportOf, WrongCall } from "../../failure.ts";
import { withProgress } from "../../progress.ts";
import { say, sayJson, warn } from "../playing/output.ts";
import type { Options } from "../playing/terms.ts";
import { type MatchesFile, Output, openMatchesFile } from "./files.ts";
import { type ArenaFlags, settingsOf } from "./settings.ts";
import { tableLines } from "./table.ts";
import { thinkOnThreads } from "./threads.ts";

type Run = Settings & { game: Game };

export async function runArena(type: string, options: Options, flags: ArenaFlags): Promise<void> {
  if (flags.out && flags.report && resolve(flags.out) === resolve(flags.report))
    throw new WrongCall("--out and --report name the same file.");
  const run = await settingsOf(type, options, flags);
  const arena = new Arena(run, run.jobs > 1 ? thinkOnThreads(flags.games) : undefined);
  try {
    await arena.check();
    const report = flags.report === undefined ? undefined : new Output(flags.report);
    const out = flags.out === undefined ? undefined : openMatchesFile(flags.out, run.game);
    const tally = new Tally(run.entrants.map(({ name }) => name));
    try {
      await play(arena, run, tally, out);
    } finally {
      // Hours of matches aren't lost to a fault in the last.
      const table = tally.table();
      if (flags.json) sayJson({ matches: table.matches, players: table.players, seed: run.seed });
      else say(`${headline(run, table)} ${termsOf(run)}`, "", ...tableLines(table.players));
      if (table.matches > 0) report?.write(await reportPage(run.game.title, termsOf(run), table));
      for (const file of [report, out?.output]) file?.close();
    }
  } catch (error) {
    // The game's author needs to see where it threw.
    if (isAboutGame(error)) for (const line of reportOf(error).split("\n").slice(1)) warn(line);
    throw error;
  } finally {
    await arena.close();
  }
}

async function play(arena: Arena, run: Run, tally: Tally, out: MatchesFile | undefined): Promise<void> {
  const [shown, repeats] = [new Set<string>(), new Repeats()];
  let done = 0;
  const work = (show: (done: number, total: number) => void): Promise<void> => {
    show(0, run.matches);
    return arena.run({
      signal: interruption(),
      onFault(name, { kind, message }) {
        if (shown.has(`${kind} ${name}`)) return;
        shown.add(`${kind} ${name}`);
        // Over the bar, which is drawn again below.
        if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
        warn(`${name} loses a match (${kind}): it ${message}`);
      },
      async keep(venue) {
        show(++done, run.matches);
        repeats.add(venue);
        return out?.textOf(venue);
      },
      onResult(set, finishers, text) {
        tally.add(set, finishers);
        if (text) out?.output.write(text);
      },
    });
  };
  await withProgress("Playing", work, "{value} of {total}");
  if (repeats.areMost)
    warn(
      "Most matches repeated an earlier one, move for move. For ratings over more positions, raise --opening.",
    );
}

/** The exit code is a shell's for that signal, so that a script can tell that the run was cut short. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"] as const) {
    process.on(name, () => {
      process.exitCode = 128 + constants.signals[name];
      controller.abort();
    });
  }
  return controller.signal;
}

function headline({ game, matches }: Run, table: Table): string {
  const whole = counted(matches, "match", "matches");
  return `${game.title}: ${table.matches < matches ? `stopped after ${table.matches} of ${whole}` : whole}.`;
}

function termsOf({ options, seats, opening, moveMs, seed }: Run): string {
  const terms = [
    `Sets of ${seats}`,
    Object.keys(options).length > 0 && JSON.stringify(options),
    opening > 0 && counted(opening, "random move"),
    `${moveMs / 1000} s a move`,
    `seed ${seed}`,
  ];
  return `${terms.filter(Boolean).join(", ")}.`;
}
