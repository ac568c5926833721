import { constants } from "node:os";
import { Arena, Repeats, reportPage, type Table, Tally } from "../../../arena/index.ts";
import { counted } from "../../../games/helpers/wording.ts";
import { isAboutGame, reportOf } from "../../report.ts";
import { STOP_SIGNALS } from "../playing/bot-player.ts";
import { say, sayJson, warn } from "../playing/output.ts";
import type { Options } from "../playing/terms.ts";
import { type MatchesFile, matchesFile, Output } from "./files.ts";
import { progressOf } from "./progress.ts";
import { type ArenaFlags, type Run, settingsOf } from "./settings.ts";
import { tableLines } from "./table.ts";
import { thinkOnThreads } from "./threads.ts";

export async function runArena(type: string, options: Options, flags: ArenaFlags): Promise<void> {
  const run = await settingsOf(type, options, flags);
  const out = flags.out === undefined ? undefined : matchesFile(flags.out, run);
  const report = flags.report === undefined ? undefined : new Output(flags.report);
  const files = [out?.output, report];
  const arena = new Arena(run, run.jobs > 1 ? thinkOnThreads(flags.games) : undefined);
  try {
    await arena.check();
    for (const file of files) file?.open();
    const tally = new Tally(run.entrants.map(({ name }) => name));
    // Hours of matches aren't lost to a fault in the last.
    await play(arena, run, tally, out).finally(() => show(tally.table(), run, flags, report));
  } catch (error) {
    // The game's author needs to see where it threw.
    if (isAboutGame(error)) for (const line of reportOf(error).split("\n").slice(1)) warn(line);
    throw error;
  } finally {
    for (const file of files) file?.close();
    await arena.close();
  }
}

async function play(arena: Arena, run: Run, tally: Tally, out: MatchesFile | undefined): Promise<void> {
  const [signal, shown, repeats, progress] = [
    interruption(),
    new Set<string>(),
    new Repeats(),
    progressOf(run.matches),
  ];
  warn(`Playing ${counted(run.matches, "match", "matches")}. ${termsOf(run)}`);
  await arena.run({
    signal,
    onFault(name, { kind, message }) {
      if (shown.has(`${kind} ${name}`)) return;
      shown.add(`${kind} ${name}`);
      warn(`${name} loses a match (${kind}): it ${message}`);
    },
    async keep(venue) {
      progress();
      repeats.add(venue);
      return out?.textOf(venue);
    },
    onResult(set, finishers, text) {
      tally.add(set, finishers);
      if (text) out?.output.write(text);
    },
  });
  if (repeats.areMost && !signal.aborted)
    warn(
      "Most matches repeated an earlier one, so the intervals say little. Vary them with a longer --opening.",
    );
}

/** The file comes first, since the terminal may have closed. */
async function show(table: Table, run: Run, { json }: ArenaFlags, report: Output | undefined): Promise<void> {
  const { matches, players } = table;
  try {
    if (matches > 0) report?.write(await reportPage(run.game.title, termsOf(run), table));
  } finally {
    const whole = counted(run.matches, "match", "matches");
    const headline = `${run.game.title}: ${matches < run.matches ? `stopped after ${matches} of ${whole}` : whole}.`;
    const note = run.seats > 2 ? ["", "Won counts first places, and Elo every place."] : [];
    if (json) sayJson({ matches, players, seed: run.seed });
    else say(headline, "", ...tableLines(players), ...note);
  }
}

/** The exit code is a shell's for that signal, so that a script can tell that the run was cut short. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of STOP_SIGNALS) {
    process.on(name, () => {
      process.exitCode = 128 + constants.signals[name];
      controller.abort();
    });
  }
  return controller.signal;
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
