// Every command goes this way: stored, shown, and sent in order until the server answers it. Each match has a queue
// of its own, which outlasts the page and which any tab may send.

import { batch, signal } from "@preact/signals";
import { TurnlogError } from "../../../packages/client/error.ts";
import { pause } from "../../../packages/client/timing.ts";
import { newKey } from "../../../packages/client/transport.ts";
import { isComputer, LIMITS } from "../../../packages/match/index.ts";
import { announce, isDurable, onOtherTab } from "../platform/storage.ts";
import { profileKey } from "../profile/key.ts";
import { migrateStorage } from "../saved/migrate.ts";
import { liveKey } from "../saved/profile.ts";
import type { End, Queued } from "../saved/unsent.ts";
import {
  catchUp,
  ENDED_KEPT_MS,
  findQueued,
  followUnsent,
  keepQueued,
  queueOf,
  sweepEnded,
  UNSENT,
  unsent,
} from "../saved/unsent.ts";
import {
  type Answer,
  type Command,
  isBatched,
  isPositional,
  keepAnswer,
  type Parcel,
  type Request,
} from "./commands.ts";
import { BATCH_EVERY_MS, underWay, watchDelays } from "./delays.ts";
import { type Delivered, deliver, isWaiting } from "./delivery.ts";
import type { Session } from "./session.ts";

const PROFILE_PATIENCE_MS = 4_000;
const TAKE_OVER_MS = 2_500;

const BATCH_FAULTS = ["too-large", "invalid-request", "illegal-move", "internal-error"];

const OUTCOME = "outcome";

export interface Outcome extends Delivered {
  id: string;
  command: Command;
  /** Whoever gave the command is waiting for this in the tab that sent it. */
  awaited?: boolean;
}

/** The matches on screen, which take in the answers. */
export const sessions = new Map<string, Session>();

/** The latest answer that no caller was waiting for, for the page to tell of. Refusals wait in `refused`. */
export const unclaimed = signal<Outcome | null>(null);

const sending = new Set<string>();
const callers = new Map<string, (outcome: Outcome) => void>();
/** By match, when the next batch may go. */
const nextBatchAt = new Map<string, number>();

/** Sends what earlier pages left, and from now on whatever another tab leaves. Call it once. */
export function startSending(): void {
  const sendEverything = (): void => Object.keys(unsent.value).forEach(sendAll);
  let takeOver: ReturnType<typeof setTimeout>;
  followUnsent(() => {
    clearTimeout(takeOver);
    takeOver = setTimeout(sendEverything, TAKE_OVER_MS);
  });
  onOtherTab<Outcome>(OUTCOME, (_, outcome) => {
    if (!outcome) return;
    const session = sessions.get(outcome.id);
    if (outcome.answer) session?.absorb(outcome.answer).catch(() => session.nudge());
    tell(outcome);
  });
  migrateStorage();
  watchDelays();
  sendEverything();
}

/** Queues a command and gives its key. Asking again for what is still on its way, other than in play, adds nothing. */
export function send(id: string, request: Request): string {
  const queue = queueOf(id);
  const command = { ...request, key: newKey() };
  const gist = (of: Command): string =>
    JSON.stringify({ ...of, key: 0, byKey: 0, makesProfile: 0, after: 0, follows: 0 });
  const same = !isPositional(command) && unsent.value[id]?.find((other) => gist(other) === gist(command));
  const before = queue.findLast(
    ({ command: other, end }) =>
      isPositional(other) && (!end || (isPositional(command) && end.reached > command.after)),
  );
  if (!same) keepQueued({ id, order: (queue.at(-1)?.order ?? 0) + 1, command, behind: before?.command.key });
  void sendAll(id);
  return (same || command).key;
}

/** As `send`, for a caller that needs the answer and will report a refusal itself. */
export async function ask(id: string, request: Request): Promise<Answer> {
  const key = send(id, request);
  const earlier = callers.get(key);
  const { answer = {}, refusal } = await new Promise<Outcome>((resolve) => {
    callers.set(key, (outcome) => [earlier?.(outcome), resolve(outcome)]);
  });
  if (refusal) throw new TurnlogError(refusal.code, refusal.message, refusal);
  return answer;
}

/** Lets the moves that are waiting for a batch go now. */
export function hurry(id: string): void {
  nextBatchAt.delete(id);
}

/** Takes back a command that is still waiting its turn. */
export function recall({ key }: Command): void {
  keepQueued(...ended(key, { reached: 0 }));
}

/** The newest record that a command builds on: one that its page had, or the answer to the command before it. */
export function afterOf({ command, behind }: Queued): number | undefined {
  return isPositional(command) ? Math.max(command.after, findQueued(behind)?.end?.reached ?? 0) : undefined;
}

async function sendAll(id: string): Promise<void> {
  if (sending.has(id)) return;
  sending.add(id);
  let longest: number = LIMITS.movesPerBatch;
  for (let parcel = nextParcel(id, longest); parcel; parcel = nextParcel(id, longest)) {
    const [command] = parcel.commands;
    if (isGathering(id, parcel)) await pause(50);
    else if (command.action === "create" && command.makesProfile) await makeProfile(command);
    else if (
      command.action === "move" &&
      command.blind &&
      sessions.get(id)?.rulesOut(command.move, parcel.after)
    )
      conclude(id, parcel, {});
    else {
      if (isBatched(command)) nextBatchAt.set(id, Date.now() + BATCH_EVERY_MS);
      const take = (answer: Answer): unknown => sessions.get(id)?.absorb(answer);
      const delivered = await underWay(deliver(id, parcel, take));
      // A batch may be too large, or have one bad move. Only a move that is refused by itself is put back.
      const isInDoubt = parcel.commands.length > 1 && BATCH_FAULTS.includes(delivered.refusal?.code ?? "");
      if (isInDoubt) longest = Math.ceil(parcel.commands.length / 2);
      else conclude(id, parcel, delivered);
    }
  }
  sending.delete(id);
}

function nextParcel(id: string, longest: number): Parcel | undefined {
  catchUp();
  putBackFollowers(id);
  const [first, ...rest] = queueOf(id).filter(({ end }) => !end);
  if (!first) return undefined;
  const commands: Parcel["commands"] = [first.command];
  for (const { command, behind } of isBatched(first.command) ? rest : []) {
    if (!isBatched(command) || behind !== commands.at(-1)?.key || commands.length === longest) break;
    commands.push(command);
  }
  const { rules, match } = sessions.get(id) ?? {};
  return { commands, after: afterOf(first), known: rules && match && { rules, match: match.peek() } };
}

/** True while a batch waits a moment for more moves. The first move after a pause goes at once. */
function isGathering(id: string, { commands }: Parcel): boolean {
  const left = (nextBatchAt.get(id) ?? 0) - Date.now();
  const isOpen = isBatched(commands[0]) && commands.length === unsent.value[id]?.length;
  return isOpen && left > 0 && left <= BATCH_EVERY_MS;
}

/** Only the key that makes a match hosts it on other devices, so a first match waits a moment for one. */
async function makeProfile({ key }: Command): Promise<void> {
  if (isDurable(UNSENT + key)) await Promise.race([profileKey().catch(() => {}), pause(PROFILE_PATIENCE_MS)]);
  const queued = findQueued(key);
  if (queued?.command.action === "create" && queued.command.makesProfile && !queued.end)
    keepQueued({ ...queued, command: { ...queued.command, makesProfile: undefined, byKey: !!liveKey() } });
}

function ended(key: string, end: Omit<End, "at">): Queued[] {
  const queued = findQueued(key);
  return queued && !queued.end ? [{ ...queued, end: { ...end, at: Date.now() } }] : [];
}

/** What was made on top of a refused command goes with it. */
function putBackFollowers(id: string): void {
  for (const queued of queueOf(id)) {
    const { command, behind } = queued;
    if (!behind || queued.end || !isPositional(command) || !command.follows) continue;
    const before = findQueued(behind);
    const putBackWith = before?.end?.refusal ? behind : before?.end?.putBackWith;
    const reached = afterOf(queued) ?? 0;
    if (putBackWith) keepQueued(...ended(command.key, { reached, putBackWith }));
    // Storage had no room for the command before it.
    else if (!before) keepQueued(...ended(command.key, { reached, refusal: { code: "stale", message: "" } }));
  }
}

function conclude(id: string, parcel: Parcel, delivered: Delivered): void {
  const { commands, after = 0 } = parcel;
  const [command] = commands;
  const { answer, refusal } = delivered;
  if (!isWaiting(command.key)) return;
  const outcome = { id, command, ...delivered, awaited: callers.has(command.key) };
  const ends =
    answer && isBatched(command)
      ? (answer.events ?? []).flatMap(({ status, number }) =>
          status === "move" ? { record: number, reached: number } : [],
        )
      : [
          {
            record: answer?.event?.number,
            reached: Math.max(after, reachedBy(answer)),
            refusal,
            read: outcome.awaited,
          },
        ];
  batch(() => {
    if (answer) keepAnswer(id, command, answer);
    announce(OUTCOME, outcome);
    keepQueued(...ends.flatMap((end, index) => ended(commands[index]?.key ?? "", end)));
    putBackFollowers(id);
  });
  tell(outcome);
  setTimeout(sweepEnded, ENDED_KEPT_MS);
}

/** A command's record, or the computer's replies to it, which an undo made meanwhile takes back too. */
function reachedBy({ event, events = [], match }: Answer = {}): number {
  let reached = event?.number ?? 0;
  for (const { number, status, player } of events)
    if (number === reached + 1 && status === "move" && match && isComputer(match, player)) reached = number;
  return reached;
}

function tell(outcome: Outcome): void {
  const { id, command, answer, refusal, awaited } = outcome;
  // A refusal may show this page to be behind, and a reset's answer leaves out its record.
  if (refusal || command.action === "reset") sessions.get(id)?.nudge();
  const caller = callers.get(command.key);
  callers.delete(command.key);
  if (caller) caller(outcome);
  else if (answer && !awaited) unclaimed.value = outcome;
}
