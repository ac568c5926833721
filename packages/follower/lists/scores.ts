import * as z from "zod";
import type { Core } from "../../core/index.ts";
import type { Game } from "../../games/game.ts";
import type { Row } from "../../log/store.ts";
import type { Kind, Score } from "../../match/index.ts";
import { KINDS, scoreSchema } from "../../match/index.ts";
import { isAbsent, passOver, type Snapshot } from "../../referee/index.ts";
import { timeKey } from "../due.ts";
import { type Listed, listedNow, type Projection } from "./projection.ts";
import { rankedOf } from "./ranking.ts";

export const SCORES_PREFIX = "scores#";
export const SCORES_SHOWN = 20;

/** However many rows are stale, a request checks at most this many. */
const MOST_CHECKED = 3 * SCORES_SHOWN;
/** How far a request looks into a mixed table for the kind that it wants. */
const MOST_MIXED = 1_000;

/** `number` is that of the `finish`, so that a reader checks the row with one record and no fold. */
const rowSchema = scoreSchema.extend({ number: z.int().min(1) });

/**
 * Each division of a table, such as a kind of player, has a partition, so that none crowds out another.
 * With no division it is the mixed table that release 0.1 kept, whose rows move out at their match's next look.
 */
function partitionOf({ rules, ranking }: Game, options: object, division?: string): string | null {
  const table = ranking?.table(options) ?? null;
  return table === null ? null : `${SCORES_PREFIX}${rules.type}${division ? `:${division}` : ""}#${table}`;
}

/** With an open seed a program can look ahead, so those matches rank apart. */
function divisionOf(kind: Kind, openSeed: boolean): string {
  return openSeed ? `${kind}:open` : kind;
}

/** The key sorts the best first, and the earlier of two equals. */
async function scoreRows(listed: Listed): Promise<Row[]> {
  const { match, game } = listed.snapshot;
  const ranked = await rankedOf(listed);
  const partition =
    ranked && partitionOf(game, match.options, divisionOf(ranked.kind, match.seed !== undefined));
  if (!partition) return [];
  const { name, kind, score } = ranked;
  const { number, date } = ranked.finish;
  const rank = game.ranking?.best === "highest" ? Number.MAX_SAFE_INTEGER - score : score;
  const key = `${String(rank).padStart(16, "0")}#${timeKey(Date.parse(date))}#${match.id}`;
  return [{ partition, key, value: { name, kind, score, match: match.id, date, number } }];
}

export const scores: Projection = {
  rowsOf: scoreRows,
  owns: ({ partition }) => partition.startsWith(SCORES_PREFIX),
  mayList: ({ result, seats }) => result !== null && seats.length === 1,
};

/** A match's entry in its table, however far down, or null if it doesn't rank. */
export async function scoreOf(core: Core, snapshot: Snapshot): Promise<Score | null> {
  const [row] = await scoreRows(listedNow(core, snapshot));
  return row ? scoreSchema.parse(row.value) : null;
}

/** The best of the table that these options belong to, among one kind of player or all. */
export async function readScores(
  core: Core,
  game: Game,
  options: object,
  kind?: Kind,
  openSeed = false,
): Promise<Score[]> {
  const list = async (partition: string | null, limit: number): Promise<Row[]> =>
    partition ? core.store.side.list(partition, { limit, mayLag: true }) : [];
  const mixedPartition = openSeed ? null : partitionOf(game, options);
  // The mixed table is read first: a row that is moving is written to its division before it leaves.
  const mixed = await list(mixedPartition, kind ? MOST_MIXED : MOST_CHECKED);
  const divided = await Promise.all(
    (kind ? [kind] : KINDS).map((one) =>
      list(partitionOf(game, options, divisionOf(one, openSeed)), MOST_CHECKED),
    ),
  );
  const wanted = [...mixed.filter(({ value }) => !kind || value.kind === kind), ...divided.flat()];
  const rows = [...new Map(wanted.map((row) => [row.key, row])).values()]
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .slice(0, MOST_CHECKED);

  const best: Score[] = [];
  while (rows.length > 0 && best.length < SCORES_SHOWN) {
    const batch = rows.splice(0, SCORES_SHOWN - best.length).map(async (row) => {
      const score = await scoreIfLogged(core, row);
      return score && row.partition === mixedPartition ? scoreIfStillRanked(core, score) : score;
    });
    best.push(...(await Promise.all(batch)).filter((score) => score !== null));
  }
  return best.filter((score) => !kind || score.kind === kind);
}

async function scoreIfLogged({ store }: Core, { value }: Row): Promise<Score | null> {
  const row = rowSchema.safeParse(value).data;
  if (!row) return null;
  const { number, ...score } = row;
  const record = (await store.log.read(row.match, number, 1).catch(passOver))?.[0]?.record;
  return record?.status === "finish" && record.date === row.date ? score : null;
}

/** Release 0.1 ranked some matches that don't count. One that can't be folded here is taken at its word. */
async function scoreIfStillRanked(core: Core, score: Score): Promise<Score | null> {
  const snapshot = await core.matches.require(score.match).catch(passOver);
  if (!snapshot || isAbsent(snapshot.game)) return score;
  const ranked = await rankedOf(listedNow(core, snapshot)).catch(passOver);
  return ranked && { ...score, name: ranked.name, kind: ranked.kind };
}
