import {
  BadFile,
  type FileLog,
  type FileOptions,
  type LogFile,
  readLogFile,
  type Unverified,
  type Verified,
  verify,
} from "../../../archive/index.ts";
import { counted } from "../../../games/helpers/wording.ts";
import { makeCatalog } from "../../../referee/index.ts";
import { Failure } from "../../failure.ts";
import { loadGames } from "../../load-games.ts";
import { warn } from "../playing/output.ts";
import { bytesOf } from "./bytes.ts";

const MOST_NAMED = 20;

export interface CheckFlags extends FileOptions {
  games?: string[];
}

export interface Passed extends Verified, FileLog {}

export interface Failed {
  ok: false;
  /** The match, in a file of several. */
  id?: string;
  code: Unverified["code"] | "unreadable";
  /** The first record at fault, if the file could be read. */
  number: number | null;
  /** One line, with the place in the file and any way out. */
  detail: string;
}

export interface Checked extends Pick<LogFile, "encoding" | "sure"> {
  /** One for each match, or for a file that can't be read. */
  verdicts: (Passed | Failed)[];
}

/** Reads a file and verifies each match in it. */
export async function checkFile(path: string, { games, ...options }: CheckFlags): Promise<Checked> {
  const catalog = makeCatalog(await loadGames(games));
  let file: LogFile;
  try {
    file = readLogFile(await bytesOf(path), options);
  } catch (error) {
    if (!(error instanceof BadFile)) throw error;
    const verdicts = [{ ok: false, code: "unreadable", number: null, detail: error.message } as const];
    return { verdicts, encoding: "utf-8", sure: true };
  }
  const { logs, encoding, sure } = file;
  // A wrong guess garbles the text of a setup, which then fails its commitment.
  const doubt = isUnicode(encoding)
    ? ""
    : ` The file was read as ${encoding}: if that is wrong, give --encoding.`;
  const verdicts = logs.map((log): Passed | Failed => {
    const verdict = verify(log.records, catalog);
    if (verdict.ok) return { ...verdict, ...log };
    const id = logs.length > 1 && { id: log.id };
    return {
      ok: false,
      ...id,
      code: verdict.code,
      number: verdict.number,
      detail: explain(verdict, log) + doubt,
    };
  });
  return { verdicts, encoding, sure };
}

/** The matches of a file in which all passed. Otherwise it names those at fault, and throws. */
export function requirePassed({ verdicts }: Checked): [Passed, ...Passed[]] {
  const failed = verdicts.filter((verdict) => !verdict.ok);
  if (!failed[0]) return verdicts as [Passed, ...Passed[]];
  if (verdicts.length === 1) throw new Failure(failed[0].detail);
  warnOfEach(failed);
  throw new Failure(`${failed.length} of ${verdicts.length} matches didn't verify.`);
}

/** Those with the same cause share a line. */
export function warnOfEach(troubles: Pick<Failed, "id" | "detail">[]): void {
  const causes = new Map<string, { first: string; others: number }>();
  for (const { id = "", detail } of troubles) {
    const { first = id.slice(0, 80), others = -1 } = causes.get(detail) ?? {};
    causes.set(detail, { first, others: others + 1 });
  }
  for (const [detail, { first, others }] of [...causes].slice(0, MOST_NAMED))
    warn(`Match ${first}${others ? ` and ${others} more` : ""}: ${detail}`);
  if (causes.size > MOST_NAMED) warn(`And ${counted(causes.size - MOST_NAMED, "other fault")}.`);
}

/** Each gap once, with how many of several matches have it. */
export function gapLines(passed: Passed[]): string[] {
  const counts = new Map<string, number>();
  for (const gap of passed.flatMap(({ unchecked }) => unchecked)) counts.set(gap, (counts.get(gap) ?? 0) + 1);
  const where = (count: number): string => (passed.length > 1 ? ` in ${matchesIn(count)}` : "");
  return Array.from(counts, ([gap, count]) => `Not checked${where(count)}. ${gap}`);
}

export function matchesIn(count: number): string {
  return counted(count, "match", "matches");
}

/** Nothing in a file that isn't Unicode says which encoding it has, but a wrong one shows in the names. */
export function encodingNotice({ encoding }: Checked, passed: Passed[]): string[] {
  if (isUnicode(encoding)) return [];
  const names = new Set(passed.flatMap(({ match }) => match.players.map(({ name }) => name)));
  return [
    `Read as ${encoding}, the players are: ${[...names].join(", ")}. If that looks wrong, give --encoding.`,
  ];
}

function isUnicode(encoding: string): boolean {
  return encoding.startsWith("utf-");
}

function explain({ code, number, reason }: Unverified, { placeOf, assumedUtc }: FileLog): string {
  if (code === "format-unsupported") return reason;
  if (code === "game-unavailable") return `${reason} Name its module with --games, or upgrade Turnlog.`;
  const place = placeOf(number);
  const record = `Record ${number}${place ? ` (${place})` : ""}`;
  if (code !== "mistimed" || !assumedUtc) return `${record} is at fault. ${reason}`;
  return `${record} can't be judged, since the dates name no zone. If the clocks changed during the match, or it has days off, give --time-zone. Read as UTC: ${reason}`;
}
