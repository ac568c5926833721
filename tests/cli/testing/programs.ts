import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../support/server.ts";
import { jsonLines } from "./terminal.ts";

const command = (...words: string[]) => words.map((word) => `'${word}'`).join(" ");

export const python = (...args: string[]) =>
  command("python3", join(ROOT, "tests/cli/testing/player.py"), ...args);
export const node = (...args: string[]) =>
  command(process.execPath, join(ROOT, "tests/cli/testing/player.mjs"), ...args);

export const linesOf = (file: string) => {
  const text = existsSync(file) ? readFileSync(file, "utf8") : "";
  return text ? jsonLines(text.slice(0, text.lastIndexOf("\n"))) : [];
};

/** One that has ended but hasn't been reaped doesn't count. */
export function isRunning(pid: number): boolean {
  try {
    return !execFileSync("ps", ["-o", "stat=", "-p", `${pid}`], { encoding: "utf8" }).startsWith("Z");
  } catch (error) {
    if (error.status !== 1) throw error;
    return false;
  }
}
