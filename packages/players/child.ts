import { type ChildProcessByStdio, spawn } from "node:child_process";
import { delimiter } from "node:path";
import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "../match/index.ts";
import { PlayerFault } from "./player.ts";
import { bindGroup } from "./reaper.ts";

/** Time to save its work once its input has closed. */
const PARTING_MS = 500;
const LONGEST_QUOTE = 120;
/** Windows has none, and itself ends the children of a process that ends. */
const HAS_GROUPS = process.platform !== "win32";
const CANNOT_START: Record<string, string> = {
  ENOENT: "there is no such program",
  EACCES: "it isn't executable",
};

interface Question {
  /** True of the line that ends the answer. */
  hear(line: string): boolean;
  resolve(line: string): void;
  reject(fault: PlayerFault): void;
}

/** A running program that is asked in lines. Its first fault ends it, and is the answer to whatever is asked later. */
export class Child {
  readonly #process: ChildProcessByStdio<Writable, Readable, null>;
  readonly #closed: Promise<void>;
  readonly #chatters: boolean;
  #partLine = "";
  #question: Question | undefined;
  #fault: PlayerFault | undefined;

  /** One that `chatters` may write when nothing is asked. */
  constructor([program = "", ...args]: string[], { chatters = false } = {}) {
    this.#chatters = chatters;
    // In a group of its own, a Ctrl-C doesn't reach it, and whatever it starts can be ended with it.
    const child = spawn(program, args, {
      detached: HAS_GROUPS,
      env: environment(),
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.#process = child;
    const killGroup = HAS_GROUPS && child.pid ? bindGroup(child.pid) : undefined;
    // Its exit says more than the broken pipe does.
    child.stdin.on("error", () => {});
    child.stdout.setEncoding("utf8").on("data", (chunk: string) => this.#read(chunk));
    this.#closed = new Promise((resolve) => {
      child.on("error", ({ code = "", message }: NodeJS.ErrnoException) => {
        this.#fail("crashed", `couldn't run ${quoted(program)}: ${CANNOT_START[code] ?? message}.`);
        resolve();
      });
      child.on("exit", (code, signal) => {
        killGroup?.();
        afterReading(() => {
          this.#fail(
            "crashed",
            signal
              ? `was ended by ${signal}.`
              : `exited with code ${code}.${code === 0 ? " It must go on until its input closes." : ""}`,
          );
          resolve();
        });
      });
    });
  }

  /** Rejects if it ends by itself within this time. */
  async stayUp(ms: number): Promise<void> {
    await this.#closedWithin(ms);
    await new Promise<void>(afterReading);
    if (this.#process.exitCode !== null) await this.#closed;
    if (this.#fault?.kind === "crashed") throw this.#fault;
  }

  /** Sends some lines, and gives the first in reply that `hear` accepts. Blank ones don't count. */
  ask(text: string, ms: number, hear: Question["hear"] = () => true): Promise<string> {
    const { stdin } = this.#process;
    if (stdin.writableLength > LIMITS.bodyBytes) this.#fail("illegal", "answered without reading its input.");
    if (this.#fault) return Promise.reject(this.#fault);
    let timer: NodeJS.Timeout;
    return new Promise<string>((resolve, reject) => {
      const question = { hear, resolve, reject };
      const giveUp = (): void => {
        if (this.#question === question)
          this.#fail("late", `gave no answer in ${ms / 1000} s.${this.#hint()}`);
      };
      timer = setTimeout(afterReading, ms, giveUp);
      this.#question = question;
      stdin.write(`${text}\n`);
    }).finally(() => clearTimeout(timer));
  }

  /** Closes its input, and kills it unless it ends soon. */
  async close(): Promise<void> {
    this.#process.stdin.end();
    if (!this.#question) await this.#closedWithin(PARTING_MS);
    this.#fail("crashed", "was stopped.");
    await this.#closed;
  }

  async #closedWithin(ms: number): Promise<void> {
    // The process keeps this one alive for as long as the timer matters.
    await Promise.race([this.#closed, sleep(ms, undefined, { ref: false })]);
  }

  #read(chunk: string): void {
    const lines = (this.#partLine + chunk).split("\n");
    if (lines.some(({ length }) => length > LIMITS.bodyBytes))
      this.#fail("illegal", `wrote a line of more than ${LIMITS.bodyBytes} characters.`);
    this.#partLine = lines.pop() ?? "";
    for (const line of lines) this.#hear(line.trim());
  }

  #hear(line: string): void {
    if (!line || this.#fault) return;
    const question = this.#question;
    if (question?.hear(line)) {
      this.#question = undefined;
      question.resolve(line);
    } else if (!question && !this.#chatters) {
      // It would be taken for the next answer.
      this.#fail("illegal", `wrote ${quoted(line)} when nothing was asked. Write notes to stderr.`);
    }
  }

  #hint(): string {
    return this.#chatters ? "" : " End each answer with a new line, and flush it.";
  }

  #fail(kind: PlayerFault["kind"], cause: string): void {
    if (this.#fault) return;
    this.#fault = new PlayerFault(kind, cause);
    this.#question?.reject(this.#fault);
    this.#question = undefined;
    if (this.#process.pid) this.#process.kill("SIGKILL");
    this.#process.stdout.destroy();
    this.#process.stdin.destroy();
  }
}

export function quoted(text: string): string {
  return `\`${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}\``;
}

/** A line may be waiting in the pipe, as when this process was busy, and it came in time. */
function afterReading(judge: () => void): void {
  setImmediate(() => setImmediate(judge));
}

/** Without our own settings, which may hold a key or the seed. */
function environment(): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => !name.startsWith("TURNLOG_"));
  // Debian keeps its engines in /usr/games, which isn't on every PATH.
  const path = HAS_GROUPS && { PATH: `${process.env.PATH ?? "/usr/bin:/bin"}${delimiter}/usr/games` };
  return { PYTHONUNBUFFERED: "1", ...Object.fromEntries(kept), ...path };
}
