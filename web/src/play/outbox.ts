// Every command goes this way: stored, shown, and sent in order until the server answers it. Each match has a queue
// of its own, which outlasts the page and which any tab may send.
import { batch, computed, effect, signal } from "@preact/signals";
import { type ErrorCode, TurnlogError } from "../../../packages/client/error.ts";
import { pause, retryPause } from "../../../packages/client/timing.ts";
import { newKey } from "../../../packages/client/transport.ts";
import { isComputer } from "../../../packages/match/index.ts";
import { hasCode, isRefusal } from "../platform/api.ts";
import { announce, isDurable, onOtherTab } from "../platform/storage.ts";
import { profileKey } from "../profile/key.ts";
import { liveKey } from "../saved/profile.ts";
import { findUnsent, loadUnsent, OUTBOX, saveUnsent, unsent } from "../saved/unsent.ts";
import {
  type Answer,
  type Command,
  fallBack,
  isPositional,
  keepAnswer,
  post,
  type Request,
  tokenFor,
} from "./commands.ts";
import type { Session } from "./session.ts";

/** A request that vanished must not cost a clock much. Each try that runs out waits a second longer. */
const FIRST_PATIENCE_MS = 2_000;
/** However long an outage was, a command goes within two seconds of its end. */
const MOST_DOUBLINGS = 3;
const MOST_SERVER_FAULTS = 4;
const LONGEST_RATIONED_MS = 6_000;
const PROFILE_PATIENCE_MS = 4_000;
const TAKE_OVER_MS = 2_500;
const NOTICEABLE_MS = 800;
/** The least time between two runs of solo moves. */
export const RUN_EVERY_MS = 2_000;
const OUTCOME = "outcome";

/** How a command ended. With neither an answer nor a refusal, it had become pointless. */
export interface Outcome {
  id: string;
  command: Command;
  answer?: Answer;
  refusal?: { code: ErrorCode; message: string };
  /** Whoever gave the command is waiting for this in the tab that sent it. */
  awaited?: boolean;
}

/** The matches on screen, which take in the answers. */
export const sessions = new Map<string, Session>();
/** The latest outcome that no caller was waiting for, for the page to tell of. */
export const unclaimed = signal<Outcome | null>(null);
/** True once commands have been waiting long enough for a person to notice. */
export const delayed = signal(false);

const sending = new Set<string>();
const callers = new Map<string, (outcome: Outcome) => void>();

/** Sends what earlier pages left, and from now on whatever another tab leaves. Call it once. */
export function startSending(): void {
  const waiting = computed(() => Object.values(unsent.value).some(([next]) => !isGathering(next)));
  effect(() => {
    delayed.value = false;
    const timer = waiting.value ? setTimeout(() => (delayed.value = true), NOTICEABLE_MS) : undefined;
    return () => clearTimeout(timer);
  });

  const sendEverything = (): void => findUnsent().forEach(sendAll);
  let takeOver: ReturnType<typeof setTimeout>;
  onOtherTab(OUTBOX, (key) => {
    loadUnsent(key.slice(OUTBOX.length));
    clearTimeout(takeOver);
    takeOver = setTimeout(sendEverything, TAKE_OVER_MS);
  });
  onOtherTab<Outcome>(OUTCOME, (_, outcome) => {
    if (!outcome) return;
    const session = sessions.get(outcome.id);
    if (outcome.answer) session?.absorb(outcome.answer).catch(() => session.nudge());
    tell(outcome);
  });
  sendEverything();
}

/** Queues a command and gives its key. Asking again for what is still on its way, other than in play, adds nothing. */
export function send(id: string, request: Request): string {
  const queue = loadUnsent(id);
  const command = { ...request, key: newKey() };
  const gist = (of: Command): string =>
    JSON.stringify({ ...of, key: 0, byKey: 0, makesProfile: 0, after: 0, follows: 0 });
  const same = !isPositional(command) && queue.find((other) => gist(other) === gist(command));
  if (!same) saveUnsent(id, [...queue, command]);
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
  if (refusal) throw new TurnlogError(refusal.code, refusal.message);
  return answer;
}

/** True while a reset is under way, when the server may refuse a token that this browser still needs. */
export function isBeingReplaced(token: string | undefined): boolean {
  return Object.values(unsent.value).some(([next]) => next?.action === "reset" && next.token === token);
}

async function sendAll(id: string): Promise<void> {
  if (sending.has(id)) return;
  sending.add(id);
  for (let [command] = loadUnsent(id); command; [command] = loadUnsent(id)) {
    if (isGathering(command)) await gather(id);
    else if (command.action === "create" && command.makesProfile) await makeProfile(id, command);
    else {
      const ending = await deliver(id, command);
      if (isNext(id, command)) conclude({ id, command, ...ending, awaited: callers.has(command.key) });
    }
  }
  sending.delete(id);
}

/** True of a run of moves that hasn't been sent yet, to which more may be added. */
export function isGathering(
  command: Command | undefined,
): command is Command & { action: "moves"; sendAt: number } {
  return !!command && "sendAt" in command;
}

/** Waits a moment for more moves, or closes the first run once its time has come or something follows it. */
async function gather(id: string): Promise<void> {
  const [run, ...rest] = loadUnsent(id);
  const left = isGathering(run) ? run.sendAt - Date.now() : 0;
  if (left > 0 && left <= RUN_EVERY_MS && rest.length === 0) await pause(50);
  else saveUnsent(id, [{ ...run, sendAt: undefined } as Command, ...rest]);
}

/** Only the key that makes a match hosts it on other devices, so a first match waits a moment for one. */
async function makeProfile(id: string, { key }: Command): Promise<void> {
  if (isDurable(OUTBOX + id)) await Promise.race([profileKey().catch(() => {}), pause(PROFILE_PATIENCE_MS)]);
  const [first, ...rest] = loadUnsent(id);
  if (first?.key === key && first.action === "create" && first.makesProfile)
    saveUnsent(id, [{ ...first, makesProfile: undefined, byKey: !!liveKey() }, ...rest]);
}

/** False once another tab has seen the command through. */
function isNext(id: string, { key }: Command): boolean {
  return loadUnsent(id)[0]?.key === key;
}

async function deliver(id: string, command: Command): Promise<Pick<Outcome, "answer" | "refusal">> {
  const blind = command.action === "move" && command.blind;
  if (blind && sessions.get(id)?.rulesOut(command)) return {};
  let [patience, faults] = [FIRST_PATIENCE_MS, 0];
  for (let failures = 0; isNext(id, command); failures++) {
    const token = tokenFor(id, command);
    try {
      const answer = await post(id, command, { signal: AbortSignal.timeout(patience), retryForMs: 0 });
      await sessions.get(id)?.absorb(answer);
      return { answer };
    } catch (thrown) {
      if (thrown instanceof DOMException && thrown.name === "TimeoutError") {
        patience += 1_000;
        continue;
      }
      const error = thrown instanceof TurnlogError ? thrown : new TurnlogError("internal-error", "");
      if (blind && hasCode(error, "illegal-move", "wrong-phase")) return {};
      if (hasCode(error, "token-invalid")) fallBack(id, command, token);
      const replaced =
        token !== tokenFor(id, command) || (command.action !== "reset" && isBeingReplaced(token));
      const final = hasCode(error, "internal-error")
        ? ++faults >= MOST_SERVER_FAULTS
        : isRefusal(error) && !replaced;
      // A seat is worth any wait, but a new match isn't.
      const rationed = command.action === "create" && failures === 0 && hasCode(error, "rate-limited");
      if (final || (rationed && (error.retryAfterMs ?? 0) > LONGEST_RATIONED_MS))
        return { refusal: { code: error.code, message: error.message } };
      await pause(retryPause(Math.min(failures, MOST_DOUBLINGS), error.retryAfterMs));
    }
  }
  return {};
}

function conclude(outcome: Outcome): void {
  const { id, command, answer, refusal } = outcome;
  let rest = loadUnsent(id).slice(1);
  if (answer && isPositional(command)) {
    const reached = reachedBy(answer);
    rest = rest.map((next) =>
      isPositional(next) ? { ...next, after: Math.max(next.after, reached) } : next,
    );
  }
  if (refusal && isPositional(command)) {
    const apart = rest.findIndex((next) => isPositional(next) && !next.follows);
    rest = rest.filter((next, index) => !isPositional(next) || (apart >= 0 && index >= apart));
  }
  batch(() => {
    if (answer) keepAnswer(id, command, answer);
    announce(OUTCOME, outcome);
    saveUnsent(id, rest);
  });
  tell(outcome);
}

/** A command's record, or the computer's replies to it, which an undo made meanwhile takes back too. */
function reachedBy({ event, events = [], match }: Answer): number {
  let reached = (event ?? events.at(-1))?.number ?? 0;
  for (const { number, status, player } of events)
    if (number === reached + 1 && status === "move" && match && isComputer(match, player)) reached = number;
  return reached;
}

function tell(outcome: Outcome): void {
  const { id, command, refusal } = outcome;
  // A refusal may show this page to be behind, and a reset's answer leaves out its record.
  if (refusal || command.action === "reset") sessions.get(id)?.nudge();
  const caller = callers.get(command.key);
  callers.delete(command.key);
  if (caller) caller(outcome);
  else if (!outcome.awaited) unclaimed.value = outcome;
}
