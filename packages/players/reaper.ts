import { spawn } from "node:child_process";
import type { Socket } from "node:net";

/** Each group is named when it starts and again when it ends. The input closes when this process is gone. */
const REAPER = `
const groups = new Set();
require("node:readline").createInterface({ input: process.stdin })
  .on("line", (group) => groups.delete(group) || groups.add(group))
  .on("close", () => groups.forEach((group) => { try { process.kill(-group, "SIGKILL"); } catch {} }));`;

let reaper: Socket | undefined;

/**
 * Has a process group killed when this process ends, even by SIGKILL, which no handler of ours would see. The result
 * kills it now.
 */
export function bindGroup(group: number): () => void {
  reaper ??= startReaper();
  const input = reaper;
  input.write(`${group}\n`);
  return () => {
    try {
      process.kill(-group, "SIGKILL");
    } catch {
      // Nothing was left of it.
    }
    input.write(`${group}\n`);
  };
}

function startReaper(): Socket {
  const child = spawn(process.execPath, ["--eval", REAPER], {
    detached: true,
    env: {},
    stdio: ["pipe", "ignore", "ignore"],
  });
  // Without it, children are still ended by every exit that runs our code.
  child.on("error", () => {}).unref();
  return (child.stdin as Socket).on("error", () => {}).unref();
}
