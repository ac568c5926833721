import type { Command } from "commander";
import { copyMatches, noteListed } from "../../../follower/upkeep/copy.ts";
import type { Game } from "../../../games/game.ts";
import { counted } from "../../../games/helpers/wording.ts";
import type { Store } from "../../../log/store.ts";
import { Failure } from "../../failure.ts";
import { loadGames } from "../../load-games.ts";
import { warn } from "../playing/output.ts";
import { withProgress } from "./progress.ts";
import { matchCount, rebuild } from "./reindex.ts";
import { withStore } from "./with-store.ts";

interface Flags {
  from: string;
  to: string;
  games?: string[];
}

export async function openAndCopy(flags: Flags, command: Command): Promise<void> {
  if (flags.from.trim() === flags.to.trim()) command.error("error: --from and --to name the same store");
  if (/^memory:?$/i.test(flags.to.trim()))
    command.error("error: a copy in memory would end with this command");
  const games = await loadGames(flags.games);
  await withStore(flags.from, (from) => withStore(flags.to, (to) => copy(from, to, games), { create: true }));
}

async function copy(from: Store, to: Store, games: Game[]): Promise<void> {
  const { matches, records, subscriptions, problems, unlisted } = await withProgress("Copying", (show) =>
    copyMatches(from, to, ({ done, total }) => show(done, total)),
  );
  const { skipped } = await rebuild(to, games, unlisted);
  if (skipped.length === 0) await noteListed(to);
  console.log(
    `Copied ${matchCount(matches)} and ${counted(subscriptions, "subscription")}, writing ${counted(records, "new record")}.`,
  );
  for (const { message } of problems) warn(message);
  if (problems.length > 0) throw new Failure(`${matchCount(problems.length)} couldn't be copied.`);
}
