import { readFileSync } from "node:fs";
import { findProgram } from "../../../scripts/programs.mjs";

export const STRACE = findProgram("strace");

export interface Call {
  /** The call with its arguments and result. */
  text: string;
  /** The lines on which it began and ended, which order it against other threads' calls. */
  began: number;
  ended: number;
}

/** Reads the output of `strace -f`, which splits a call in two when another thread's comes between. */
export function readCalls(file: string): Call[] {
  const calls: Call[] = [];
  const latest = new Map<string, Call>();
  for (const [index, line] of readFileSync(file, "utf8").split("\n").entries()) {
    const [, thread, resumed, text] =
      /^(\d+) +(<\.\.\. \w+ resumed>)?(.*?)( <unfinished \.\.\.>)?$/.exec(line) ?? [];
    const call = latest.get(thread);
    if (resumed) Object.assign(call, { text: call.text + text, ended: index });
    else if (thread) {
      calls.push({ text, began: index, ended: index });
      latest.set(thread, calls.at(-1));
    }
  }
  return calls;
}
