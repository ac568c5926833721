import type { Entry } from "../../log/record.ts";
import { hashJson } from "../../machine/index.ts";
import type { Match, MatchRecord, RecordOf } from "../../match/index.ts";
import { outcomeSchema, Refusal, withoutTimes } from "../../match/index.ts";
import { deal } from "../decide/deal.ts";
import { finishEarly, finishWith, inEditionOf } from "../decide/finish.ts";
import type { MatchState } from "../decide/match-state.ts";
import type { NewRecord } from "../decide/new-record.ts";
import { dueAt, timeout } from "../decide/owed.ts";
import { drawAfter, moveIn, truePosition } from "../decide/truth.ts";
import { shown } from "../formats/format-2.ts";
import { formatFor, formatOf } from "../formats/table.ts";
import { GameFault, passCause } from "../game-fault.ts";
import type { Secret } from "../secrets/vault.ts";

// Whether a game of one's own still has the rules that a stored match was played by.

const CHANGES_POSITION = ["deal", "move", "leave", "undo"];

export class RulesChanged extends Refusal {
  /** `fault` is what the rules threw, if they did. Any other error's words could quote a secret. */
  constructor({ id, type, version }: Match, number: number, fault?: unknown) {
    const flaw = fault instanceof GameFault ? ` ${fault.flaw}.` : "";
    super(
      "game-unavailable",
      `Record ${number} of match ${id} doesn't agree with version ${version} of "${type}" as it is loaded. ` +
        `If its rules were changed, load the old ones again and give the new ones a higher \`version\`.${flaw}`,
    );
    if (fault instanceof GameFault) passCause(fault, this);
  }
}

/** What to keep beside a record, since those of format 1 show no position and those of a private game only a view. */
export function positionNote(after: MatchState, { status }: MatchRecord): Secret {
  if (!CHANGES_POSITION.includes(status)) return {};
  return { position: digest([truePosition(after).state, after.match.turn]).slice(0, 16) };
}

/** Whether the rules would have written this record, as far as it and the notes beside it show. */
export function agrees(before: MatchState, after: MatchState, record: MatchRecord, secret: Secret): boolean {
  const { match, game, vault } = before;
  const { status, payload, player } = record;
  if (match.format !== formatFor(game.rules)) return false;
  if (secret.position && secret.position !== positionNote(after, record).position) return false;
  if (match.phase === "playing" && status === "finish") return follows(before, record);
  if (match.phase === "playing" && formatOf(match).result(before)) return false;
  // An import keeps no setup that the deal revealed.
  if (status === "deal")
    return (vault.imported && !!payload.setups) || same(withoutTimes(record).payload, deal(before).payload);
  if (
    status === "move" &&
    !game.rules.view &&
    !same(payload.draw, drawAfter(before, player, moveIn(before, record)))
  )
    return false;
  if (!after.vault.truth || (status !== "move" && status !== "leave")) return true;
  const { turn, state } = shown(game.rules, truePosition(after), after.match.left);
  return same([payload.turn, payload.state], [turn, state]);
}

/** The newest entry says whether anything was owed after it, such as the `finish`. An import's entries don't. */
export function agreesOnEnd(current: MatchState, { due }: Entry): boolean {
  return current.vault.imported || (due === 0) === (dueAt(current) === 0);
}

function follows(before: MatchState, record: RecordOf<"finish">): boolean {
  const due = finishDue(before, record);
  const expected = due && inEditionOf(record, due, before);
  if (expected?.status !== "finish") return false;
  const results = [expected, record].map(({ payload }) => payload.result);
  const [one, other] = results.map((result) => [result.reason, outcomeSchema.safeParse(result).data]);
  return same(one, other);
}

function finishDue(before: MatchState, { payload: { result } }: RecordOf<"finish">): NewRecord | null {
  const { reason, by } = result;
  const ruled = formatOf(before.match).result(before);
  if (ruled) return finishWith(before, ruled);
  if (reason === "rules") return null;
  if (reason === "cancelled") return finishWith(before, result);
  return reason === "timeout" && !by ? timeout(before) : finishEarly(before, reason, by ? [by] : []);
}

function same(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other) || digest(one) === digest(other);
}

/** Of a value as it would be stored, in whatever order its keys are. */
export function digest(value: unknown): string {
  return hashJson(JSON.parse(JSON.stringify(value ?? null)));
}
