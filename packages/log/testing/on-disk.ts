import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Text that repeats nothing, not even of another label's, so that compression leaves it as it is. */
export function incompressible(label: string): string {
  return createHash("sha256").update(label).digest("base64url");
}

/** The files under `dir` that hold the text, or either half of it, as a block's end may cut it. */
export function filesHolding(dir: string, text: string): string[] {
  const parts = [text.slice(2, text.length / 2), text.slice(text.length / 2, -2)];
  return readdirSync(dir, { recursive: true, encoding: "utf8" }).filter((file) => {
    try {
      const bytes = readFileSync(join(dir, file));
      return parts.some((part) => bytes.includes(part));
    } catch (error) {
      if (error.code === "EISDIR") return false;
      // It was compacted meanwhile, perhaps into a file that wasn't listed.
      if (error.code === "ENOENT") return true;
      throw error;
    }
  });
}
