import * as z from "zod";
import type { Game } from "../../games/game.ts";
import type { Row } from "../../log/store.ts";
import type { Score } from "../../match/index.ts";
import { positionOf, scoreSchema } from "../../match/index.ts";
import type { Referee, Snapshot } from "../../referee/index.ts";
import { passOver } from "../load.ts";
import { timeKey } from "./due.ts";
import type { Listed, Projection } from "./projection.ts";

export const SCORES_PREFIX = "scores#";
export const SCORES_SHOWN = 20;

/** However many rows are stale, a request checks at most this many. */
const MOST_CHECKED = 3 * SCORES_SHOWN;

/** `number` is that of the `finish`, so that a reader checks the row with one record and no fold. */
const rowSchema = scoreSchema.extend({ number: z.int().min(1) });

function partitionOf({ rules, ranking }: Game, options: object): string | null {
  const table = ranking?.table(options) ?? null;
  return table === null ? null : `${SCORES_PREFIX}${rules.type}#${table}`;
}

/** What a match scores, or null if it doesn't rank. */
function scoreOf({ match, game, vault }: Snapshot): number | null {
  const { result, counts, ply } = match;
  if (!result || !counts.deal || match.seats.length > 1) return null;
  if (counts.undo || counts.hint || vault.imported) return null;
  const score = game.ranking?.score(positionOf(match), { ...result, ply }) ?? null;
  return score !== null && Number.isSafeInteger(score) && score >= 0 ? score : null;
}

/** The key sorts the best first, and the earlier of two equals. */
async function scoreRows({ snapshot, finish }: Listed): Promise<Row[]> {
  const { match, game } = snapshot;
  const [score, partition, [player]] = [scoreOf(snapshot), partitionOf(game, match.options), match.players];
  if (score === null || !partition || !player) return [];
  const { number, date } = (await finish()) ?? {};
  if (!date) return [];
  const rank = game.ranking?.best === "highest" ? Number.MAX_SAFE_INTEGER - score : score;
  const key = `${String(rank).padStart(16, "0")}#${timeKey(Date.parse(date))}#${match.id}`;
  const value = { name: player.name, kind: player.kind, score, match: match.id, date, number };
  return [{ partition, key, value }];
}

export const scores: Projection = {
  rowsOf: scoreRows,
  owns: ({ partition }) => partition.startsWith(SCORES_PREFIX),
  mayList: ({ result }) => result !== null,
};

/** The best of the table that these options belong to. */
export async function readScores(referee: Referee, game: Game, options: object): Promise<Score[]> {
  const partition = partitionOf(game, options);
  const rows = partition ? await referee.store.side.list(partition, { limit: MOST_CHECKED }) : [];
  const best: Score[] = [];
  while (rows.length > 0 && best.length < SCORES_SHOWN) {
    const batch = rows.splice(0, SCORES_SHOWN - best.length);
    const checked = await Promise.all(batch.map((row) => scoreIfLogged(referee, row)));
    best.push(...checked.filter((score) => score !== null));
  }
  return best;
}

async function scoreIfLogged({ store }: Referee, { value }: Row): Promise<Score | null> {
  const row = rowSchema.safeParse(value).data;
  if (!row) return null;
  const { number, ...score } = row;
  const record = (await store.log.read(row.match, number, 1).catch(passOver))?.[0]?.record;
  return record?.status === "finish" && record.date === row.date ? score : null;
}
