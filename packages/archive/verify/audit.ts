import type { Game } from "../../games/game.ts";
import type { LogRecord } from "../../log/record.ts";
import type { Line, Match } from "../../match/index.ts";
import {
  calendarOf,
  evolve,
  extendLine,
  isKnownStatus,
  type MatchRecord,
  NO_SEAT,
  payloadSchemas,
  reserveAt,
  withoutTimes,
} from "../../match/index.ts";
import type { Catalog } from "../../referee/index.ts";
import {
  type ComputerTurn,
  evolveTruth,
  giveUp,
  inEditionOf,
  isExhibited,
  type MatchState,
  type NewRecord,
  owed,
  recordFrom,
  timeout,
} from "../../referee/index.ts";
import { AddedFields } from "./added.ts";
import { recordedChanceIn } from "./chance.ts";
import { expectCommand, expectPlay } from "./expect.ts";
import { Fault, quote, requireSame } from "./fault.ts";
import { checkForm } from "./form.ts";
import { openingState } from "./opening.ts";
import { MILLISECOND, MINUTE, precisionOf } from "./precision.ts";
import { revealedSeed, type Sealed, STAND_IN_SEED, unseal, unsealAhead } from "./secrets.ts";
import { takingItsWord } from "./stand-in.ts";
import { timesAgree } from "./times.ts";

/** No release adds so many, and each one makes every later record slower to fold. */
const MOST_UNKNOWN_STATUSES = 20;

/** Referees a log again, a record at a time, and throws at one that the referee wouldn't have written. */
export class Audit {
  readonly #precision: number;
  readonly #hasSeed: boolean;
  readonly #unknownStatuses = new Set<string>();
  readonly #added = new AddedFields();
  readonly #game: Game;
  readonly #finish: LogRecord | undefined;
  /** False in a private game whose seed or setups the log doesn't give. */
  #seesHands: boolean;
  #current: MatchState;
  #previous: LogRecord;
  #line: Line | null = null;
  #sealed: Sealed[] = [];
  #unprovenDraws = 0;
  readonly #outages: number[] = [];
  /** The records whose deadlines this machine's zone data wouldn't give. */
  readonly #otherTimes: number[] = [];
  /** How far a deadline may be from the one that the server kept. */
  #slack: number;

  /** Checks the first record, and looks ahead for the seed. */
  constructor(records: readonly LogRecord[], catalog: Catalog) {
    const [first] = records;
    if (!first) throw new Fault("It is missing: the log is empty.");
    const seed = revealedSeed(records);
    this.#current = openingState(first, catalog, seed ?? STAND_IN_SEED, this.#added);
    this.#hasSeed = seed !== undefined;
    this.#game = this.#current.game;
    this.#seesHands = this.#hasSeed || !this.#game.rules.view;
    this.#finish = records.find(({ status }) => status === "finish");
    this.#precision = precisionOf(records);
    this.#slack = this.#precision;
    this.#previous = first;
    this.#checkTimes(null, first as MatchRecord);
  }

  get match(): Match {
    return this.#current.match;
  }

  check(next: LogRecord): void {
    const record = checkForm(next, this.#previous, this.#added, this.match.format);
    const refereed = this.#makeKnown(record);
    if (isKnownStatus(record.status)) this.#compare(withoutTimes(refereed));
    else if (this.#unknownStatuses.add(record.status).size > MOST_UNKNOWN_STATUSES) {
      throw new Fault(`The log has more than ${MOST_UNKNOWN_STATUSES} unknown statuses.`);
    }
    if (record.status === "prepare") this.#sealed.push({ record, before: this.#current });
    if (record.status === "vacate")
      this.#sealed = this.#sealed.filter((prepared) => prepared.record.player !== record.player);
    if (isKnownStatus(record.status)) this.#checkTimes(this.match, record);
    const match = evolve(this.match, record, this.#current.game.rules);
    if (isOutage(record)) this.#outages.push(record.number);
    // Whatever a seat takes from its reserve is measured between two more rounded dates.
    const mayHaveSpent = match.reserves && (record.status === "move" || record.status === "prepare");
    if (mayHaveSpent && this.#precision > MILLISECOND && this.#isNearReserve(record))
      this.#slack += this.#precision;
    const truth = evolveTruth(this.#current, refereed);
    this.#current = { game: this.#game, match, vault: { ...this.#current.vault, ...(truth && { truth }) } };
    this.#line = extendLine(this.#line, record);
    this.#previous = next;
  }

  /** What the records so far left open, a sentence each. */
  unchecked(): string[] {
    const { match, game } = this.#current;
    const sealed = this.#sealed.map(({ record }) => record.number);
    const unknown = [...this.#unknownStatuses].map((status) => `"${status}" (${match.counts[status]})`);
    const added = this.#added.list();
    const step = this.#precision === MINUTE ? "minute" : "second";
    const gaps: [unknown, string][] = [
      [!match.result, "The result: the log ends before `finish`."],
      [
        !this.#seesHands && match.counts.deal,
        "The moves and the views: only `finish` reveals what the game hides.",
      ],
      [
        this.#unprovenDraws,
        `The draws in ${this.#unprovenDraws} of the records: only \`finish\` reveals the seed.`,
      ],
      [
        sealed.length,
        `The setups committed to in record ${sealed.join(" and ")}: the log doesn't reveal them.`,
      ],
      [
        this.#outages.length,
        `The outage that gave time in record ${this.#outages.join(" and ")}: only the server knew of it.`,
      ],
      [
        this.#otherTimes.length,
        `The deadlines in ${this.#otherTimes.length} of the records, from record ${this.#otherTimes[0]} on: their dates give others by this machine's data for ${quote(match.clock?.timeZone)}. If the dates are in local time, name their zone.`,
      ],
      [game.freeform, "The moves and the winner: only the players know the rules of an `x-` game."],
      [unknown.length, `Records of a status that this release doesn't know: ${unknown.join(", ")}.`],
      [added.length, `Payload fields that this release doesn't know: ${added.join(", ")}.`],
      [
        match.clock && this.#precision > MILLISECOND,
        `Deadlines to better than a ${step}: the dates are in whole ${step}s.`,
      ],
    ];
    return gaps.flatMap(([applies, sentence]) => (applies ? [sentence] : []));
  }

  #checkTimes(before: Match | null, record: MatchRecord): void {
    if (!timesAgree(before, record, this.#current.game.rules, this.#slack))
      this.#otherTimes.push(record.number);
  }

  /** Supplies what a record rests on, or stands in for what the log doesn't give. */
  #makeKnown(record: MatchRecord): MatchRecord {
    if (record.status === "deal" && this.#game.rules.view && this.#seesHands) {
      const vault = unsealAhead(this.#current, this.#sealed, this.#finish);
      if (vault) this.#current = { ...this.#current, vault };
      else this.#seesHands = false;
    }
    if (!this.#seesHands) {
      this.#current = { ...this.#current, game: takingItsWord(this.#game, record, this.match) };
      if (record.status !== "move" || record.payload.sealed === undefined || !this.#game.rules.conceals)
        return record;
      const { sealed: _sealed, ...rest } = record.payload;
      return { ...record, payload: { ...rest, move: {} } };
    }
    if (!this.#hasSeed)
      this.#current = { ...this.#current, game: recordedChanceIn(this.match).standIn(this.#game, record) };
    return record;
  }

  #compare(record: MatchRecord): void {
    const vault = unseal(this.#current, this.#sealed, record);
    if (vault !== this.#current.vault) {
      this.#current = { ...this.#current, vault };
      this.#sealed = [];
    }
    const newRecord = inEditionOf(record, this.#expect(record), this.#current);
    if (record.status !== newRecord.status) {
      throw new Fault(`It is \`${record.status}\`, where ${describe(newRecord)} was due.`);
    }
    if (record.status === "finish" && !this.#hasSeed) {
      throw new Fault("Its seed doesn't match the commitment in record 1.");
    }
    const trusted = this.#hasSeed
      ? null
      : recordedChanceIn(this.match).trust(this.#current, newRecord, record);
    if (trusted && this.#seesHands) this.#unprovenDraws++;
    requireSame(record.payload, knownPartOf(trusted ?? newRecord), "payload");
    requireSame(record.player, newRecord.player, "player");
    if (newRecord.at !== undefined) this.#checkTimeout(record, newRecord);
  }

  #expect(record: MatchRecord): NewRecord {
    const current = this.#current;
    const reason = reasonIn(record);
    // A timeout's own date is checked apart.
    const owing = owed(current, reason === "timeout" ? Number.POSITIVE_INFINITY : this.#earliestTime(record));
    if (!owing || (record.status !== "move" && isExhibited(current.match, owing)))
      return expectCommand(current, record, this.#line);
    if ("computer" in owing) return this.#expectComputer(record, owing);
    if (owing.at === undefined) return owing;
    // An unanswered rematch is cancelled at its deadline, but format 1 also has logs in which it timed out.
    if (reason === "timeout") return { ...this.#expectTimeout(record), at: owing.at };
    if (owing.status === "finish" && owing.payload.result.reason === reason) return owing;
    throw new Fault(`It is dated ${record.date}, but time ran out at ${current.match.deadline}.`, "mistimed");
  }

  /** Rounded dates can't put in order clocks that were started a moment apart, so the record says which ran out first. */
  #expectTimeout({ status, player, payload }: MatchRecord): NewRecord {
    const { active = [], deadline } = this.match;
    const named = status === "finish" ? payload.result.by : player;
    const own = active.find((seat) => seat.player === named);
    const isClose = Date.parse(own?.deadline ?? "") - Date.parse(deadline ?? "") < this.#slack;
    if (this.#precision === MILLISECOND || !isClose) return timeout(this.#current);
    const late = active.filter((seat) => seat.since === own?.since && seat.deadline === own.deadline);
    return giveUp(
      this.#current,
      "timeout",
      late.map((seat) => seat.player),
    );
  }

  /** The earliest that the writer's clock can have read. */
  #earliestTime(record: MatchRecord): number {
    const { date } = record;
    if (isOutage(record)) return Number.NEGATIVE_INFINITY;
    // A server whose clock is behind repeats the date before.
    if (date === this.match.updated) return Number.NEGATIVE_INFINITY;
    return Date.parse(date) - (this.#precision === MILLISECOND ? 0 : this.#slack);
  }

  #isNearReserve({ date, player }: MatchRecord): boolean {
    const { reserves, clock } = this.match;
    const left = reserveAt(this.match, player, Date.parse(date) + this.#slack, calendarOf(clock));
    return left !== reserves?.[player - 1];
  }

  #expectComputer(record: MatchRecord, { computer, player }: ComputerTurn): NewRecord {
    const plays = record.status === "prepare" || record.status === "move";
    if (plays && record.status === computer && record.player === player)
      return expectPlay(this.#current, record);
    throw new Fault(`The computer's \`${computer}\` for seat ${player} was due.`);
  }

  #checkTimeout(record: MatchRecord, newRecord: NewRecord): void {
    const { date } = recordFrom(this.match, newRecord, 0);
    if (Math.abs(Date.parse(record.date) - Date.parse(date)) < this.#slack) return;
    throw new Fault(`A timeout is dated at its deadline, ${date}, not ${record.date}.`, "mistimed");
  }
}

/** An outcome may have fields of its game's own. They were taken off the record, as a later release's are. */
function knownPartOf({ status, payload }: NewRecord): unknown {
  return status === "finish" ? new AddedFields().strip(payloadSchemas.finish, payload, status) : payload;
}

function reasonIn({ status, payload }: MatchRecord): string | null {
  if (status === "finish") return payload.result.reason;
  return status === "leave" ? payload.reason : null;
}

function isOutage({ status, payload }: MatchRecord): boolean {
  return status === "extend" && payload.by === "outage";
}

function describe({ status, player }: NewRecord): string {
  return `\`${status}\`${player === NO_SEAT || status === "finish" ? "" : ` for seat ${player}`}`;
}
