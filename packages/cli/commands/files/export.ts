import { statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { Client } from "../../../client/index.ts";
import { counted } from "../../../games/helpers/wording.ts";
import { type FileStyle, fileWriter } from "../../../match/index.ts";
import { Failure } from "../../failure.ts";
import { warn } from "../playing/output.ts";
import { readTarget } from "../playing/target.ts";
import { STANDARD_STREAM, whyFailed } from "./paths.ts";

interface Flags extends FileStyle {
  output?: string;
  server?: string;
}

const LINES_PER_WRITE = 1000;

export async function exportLog(link: string, { output = STANDARD_STREAM, ...flags }: Flags): Promise<void> {
  const { server, id } = readTarget(link, flags.server);
  const format =
    flags.format ?? (/\.csv$/i.test(output) ? "csv" : /\.jsonl$/i.test(output) ? "jsonl" : undefined);
  const writer = fileWriter(id, { ...flags, format });
  const match = new Client(server).match(id);
  // No answer at the start is most likely a wrong address, which isn't worth waiting for.
  await match.events({ limit: 1, retryForMs: 0 });

  // Nothing is written until all is read, since part of a log would pass for an unfinished match.
  const lines: string[] = [];
  for await (const record of match.log()) lines.push(writer.line(record));
  const chunks = chunksOf(writer.head, lines);
  try {
    if (output === STANDARD_STREAM)
      return await pipeline(Readable.from(chunks), process.stdout, { end: false });
    const path = statSync(output, { throwIfNoEntry: false })?.isDirectory()
      ? join(output, writer.name)
      : output;
    await writeFile(path, chunks);
    warn(`Wrote ${counted(lines.length, "record")} to ${path}`);
  } catch (error) {
    // The reader, such as `head`, has seen enough.
    if ((error as NodeJS.ErrnoException).code === "EPIPE") return;
    throw new Failure(
      `Can't write ${output === STANDARD_STREAM ? "the output" : output}: ${whyFailed(error)}`,
    );
  }
}

function* chunksOf(head: string, lines: string[]): Generator<string> {
  yield head;
  for (let at = 0; at < lines.length; at += LINES_PER_WRITE)
    yield lines.slice(at, at + LINES_PER_WRITE).join("");
}
