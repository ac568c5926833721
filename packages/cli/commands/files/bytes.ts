import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { BadFile, checkFileSize } from "../../../archive/index.ts";
import { STANDARD_STREAM, whyFailed } from "./paths.ts";

export async function bytesOf(path: string): Promise<Uint8Array> {
  const piped = path === STANDARD_STREAM;
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    if (!piped) checkFileSize((await stat(path)).size);
    // A pipe or a device has no size to ask for, so the count goes on.
    for await (const chunk of piped ? process.stdin : createReadStream(path)) {
      bytes += chunk.length;
      checkFileSize(bytes);
      chunks.push(chunk);
    }
  } catch (error) {
    throw error instanceof BadFile ? error : new BadFile(`Can't read ${path}: ${whyFailed(error)}`);
  }
  return Buffer.concat(chunks);
}
