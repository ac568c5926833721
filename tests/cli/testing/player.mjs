// Plays the last legal move, or misbehaves as its first argument says.
import { writeSync } from "node:fs";
import { createInterface } from "node:readline";

const [mode, text] = process.argv.slice(2);
for await (const line of createInterface({ input: process.stdin })) {
  const answer = `${JSON.stringify({ move: JSON.parse(line).moves?.at(-1) })}\n`;
  if (mode === "crash") process.kill(process.pid, "SIGKILL");
  while (mode === "hang");
  while (mode === "flood")
    await new Promise((written) => process.stdout.write("y\n".repeat(10_000), written));
  writeSync(1, mode === "say" ? `${text}\n` : mode === "twice" ? answer + answer : answer);
}
