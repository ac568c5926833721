import { type MatchClient, type MatchOf, TurnlogError } from "../../../client/index.ts";
import { drawMatch } from "../../../match/index.ts";
import { connect } from "./connect.ts";
import type { Flags } from "./flags.ts";
import { gamesAtHand } from "./games.ts";
import { Narrator } from "./narrator.ts";
import { say, sayJson } from "./output.ts";
import { readTarget } from "./target.ts";

const CHANGES = ["deal", "move", "leave", "undo"];

export async function watch(link: string, flags: Flags): Promise<void> {
  const { server, id } = readTarget(link, flags.server);
  const watched = (await connect(server)).client.match(id);
  if (!flags.json) return narrate(watched, new Narrator(undefined, await gamesAtHand(flags)));
  for await (const record of watched.records()) sayJson(record);
}

async function narrate(watched: MatchClient, narrator: Narrator): Promise<void> {
  let changed = false;
  for await (const batch of watched.poller().batches()) {
    const end = batch.findIndex(({ status }) => status === "finish");
    const before = end < 0 ? batch : batch.slice(0, end);
    say(...before.flatMap((record) => narrator.tell(record)));
    changed ||= before.some(({ status }) => CHANGES.includes(status));
    const match = changed ? await readIfRefereed(watched) : null;
    // A match that is ahead of the telling is drawn after the next batch.
    if (match && (end >= 0 || match.last === batch.at(-1)?.number)) {
      say(...drawMatch(match));
      changed = false;
    }
    const finish = batch[end];
    if (finish) return say(...narrator.tell(finish));
  }
}

/** A server still serves the log of a game that it no longer has. */
async function readIfRefereed(watched: MatchClient): Promise<MatchOf | null> {
  try {
    return await watched.read({ text: true });
  } catch (error) {
    if (error instanceof TurnlogError && error.code === "game-unavailable") return null;
    throw error;
  }
}
