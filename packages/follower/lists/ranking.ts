import type { Core } from "../../core/index.ts";
import type { RecordOf } from "../../match/index.ts";
import type { Snapshot } from "../../referee/index.ts";
import { recordsAfter, truePosition } from "../../referee/index.ts";
import type { Listed } from "./projection.ts";

type Player = RecordOf<"join">["payload"];

export interface Ranked extends Player {
  score: number;
  finish: RecordOf<"finish">;
}

/** What a match scores and who scored it, or null if it doesn't rank. */
export async function rankedOf({ core, snapshot, finish: readFinish }: Listed): Promise<Ranked | null> {
  const score = scoreOf(snapshot);
  const finish = score === null ? null : await readFinish();
  const player = finish && (await solePlayer(core, snapshot, finish.number));
  return score !== null && finish && player ? { name: player.name, kind: player.kind, score, finish } : null;
}

function scoreOf(snapshot: Snapshot): number | null {
  const { match, game, vault } = snapshot;
  const { result, counts, ply } = match;
  if (!result || !counts.deal || match.seats.length > 1) return null;
  if (counts.undo || counts.hint || vault.imported) return null;
  if (ply === 0 && result.reason !== "rules") return null;
  const score = game.ranking?.score(truePosition(snapshot), { ...result, ply }) ?? null;
  return score !== null && Number.isSafeInteger(score) && score >= 0 ? score : null;
}

/** Who held the seat from the join to the finish, or null if it changed hands on the way. */
async function solePlayer(core: Core, snapshot: Snapshot, finish: number): Promise<Player | null> {
  const takenAt = await firstTakeover(core, snapshot);
  if (takenAt === null) return snapshot.match.players[0] ?? null;
  if (takenAt < finish) return null;
  // The match now shows the name of whoever took the seat after the finish.
  for await (const record of recordsAfter(core, snapshot, 0)) {
    if (record.status === "join") return record.payload;
  }
  return null;
}

/** The first record that gave a reset seat away. The vault knows where to look, so no moves are read. */
async function firstTakeover({ store }: Core, { match, vault }: Snapshot): Promise<number | null> {
  if (!match.counts.reseat) return null;
  for (const { number } of vault.seatingKeys) {
    const [entry] = await store.log.read(match.id, number, 1);
    if (entry?.record.status === "reseat") return number;
  }
  return null;
}
